// The parameters that several commands share.
#pragma once

#include <string_view>

#include "commands/command.hpp"
#include "write/reply.hpp"

namespace chomp {

/// Each of these in turn.
inline Parameters operator+(Parameters first, const Parameters& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Parameters operator+(Parameters first, Parameter second) {
  first.push_back(std::move(second));
  return first;
}

/// The same parameter with one more rule.
inline Parameter required(Parameter parameter) {
  parameter.is_required = true;
  return parameter;
}

inline Parameter needing(Parameter parameter, std::string_view other) {
  parameter.needs = other;
  return parameter;
}

/// The command's own formats alone.
inline Parameter own_format_parameter(std::initializer_list<std::string_view> own) {
  return {.name = "format", .value = "FORMAT", .help = "How to write the reply", .choices = own};
}

/// Every format that can write any reply, and then the command's own.
inline Parameter format_parameter(std::initializer_list<std::string_view> own = {}) {
  Parameter parameter = own_format_parameter({});
  for (const Format& format : all_formats()) {
    if (format.face != Format::Face::kOwn) parameter.choices.push_back(format.name);
  }
  parameter.choices.insert(parameter.choices.end(), own);
  return parameter;
}

inline Parameter quiet_parameter() { return {.name = "quiet", .help = "No progress bar and no notes"}; }

inline Parameters limit_parameters() {
  return {
      {.name = "threads", .value = "N", .help = "Threads to use (default: every core)", .group = "Limits"},
      {.name = "memory",
       .value = "SIZE",
       .help = "Such as 500M or 2G (default: what is free)",
       .group = "Limits"},
      {.name = "time-limit", .value = "SECONDS", .help = "Refuse or stop longer work", .group = "Limits"}};
}

inline Parameter dry_run_parameter() {
  return {.name = "dry-run",
          .help = "Give the method and its estimated cost, and solve nothing",
          .group = "Limits"};
}

inline Parameter parts_parameter() {
  return {.name = "parts",
          .help = "Under mpirun: each rank's folder holds a part of the table",
          .is_local = true};
}

/// Those of every command that solves.
inline Parameters solving_parameters() {
  const Parameter table{
      .name = "table", .value = "DIR", .help = "Answer from this table where it can", .is_local = true};
  return Parameters{quiet_parameter()} + limit_parameters() + dry_run_parameter() + table +
         needing(parts_parameter(), "table");
}

inline Parameter position_parameter() {
  return {.name = "position",
          .value = "POSITION",
          .help = "Row lengths from the top, such as 5,5,3, or ROWSxCOLS",
          .form = Parameter::Form::kWords};
}

inline Parameter box_parameter() {
  return {.name = "box", .value = "BOX", .help = "ROWSxCOLS, such as 8x10", .form = Parameter::Form::kWords};
}

inline Parameter set_parameter() {
  return {.name = "box",
          .value = "SET",
          .help = "A box such as 8x10 or 3x3x4, or all that lies below a position such as 20,20,2^18",
          .form = Parameter::Form::kWords};
}

inline Parameter cells_parameter() {
  return {.name = "cells",
          .value = "N",
          .help = "Every position of at most N cells, whatever its shape",
          .excludes = {"box"}};
}

inline Parameter folder_parameter() {
  return {.name = "folder",
          .value = "DIR",
          .help = "The table's folder",
          .form = Parameter::Form::kWord,
          .is_required = true,
          .is_local = true};
}

inline Parameter output_parameter() {
  return {.name = "output",
          .value = "FILE",
          .help = "Write to this file (default: standard output)",
          .is_local = true,
          .flags = "-o,--output"};
}

inline Parameter known_parameter() {
  return {.name = "known",
          .value = "WHAT",
          .help = "Count as lost in 0: 'families', a FILE of P-positions, or a certificate",
          .form = Parameter::Form::kRepeatable};
}

inline Parameter bite_parameter() {
  return {.name = "bite",
          .value = "BITE",
          .help = "Take this bite first, as 3,4 or D3",
          .form = Parameter::Form::kRepeatable,
          .keyword = "bites"};
}

inline Parameters bite_style_parameters() {
  return {{.name = "zero-based", .help = "Count the rows and columns of bites from 0"},
          {.name = "column-first", .help = "Write bites as column, row"}};
}

inline Parameter outcome_only_parameter() {
  return {.name = "outcome-only", .help = "Leave out lengths, and so reach further"};
}

inline Parameters value_parameters() {
  return {outcome_only_parameter(),
          {.name = "all-moves", .help = "List the moves of a board past 10,000 cells too"},
          {.name = "no-moves", .help = "Leave out all bites, the winning ones too: for bulk"},
          {.name = "grundy", .help = "Add Grundy values"},
          {.name = "checkpoint",
           .value = "DIR",
           .help = "For a solid: keep the work in this folder, and resume from it",
           .is_local = true,
           .needs = "outcome-only"}};
}

}  // namespace chomp
