#include "write/estimate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/quantities.hpp"
#include "write/formats/json.hpp"

namespace chomp {
namespace {

void write_estimate_fields(const Estimate& estimate, Tree& tree) {
  // An integer while a double holds one exactly, and null once it is infinite.
  const auto rounded = [&](double value) {
    return [&tree, value] { value < 9e15 ? tree.integer(std::llround(value)) : tree.real(value); };
  };
  tree.field("method", estimate.method)
      .field("positions", rounded(estimate.positions))
      .field("memory_bytes", rounded(estimate.memory_bytes));
  tree.field("seconds", [&] { tree.real(std::stod(fmt::format("{:.3g}", estimate.seconds))); })
      .field("refusal", estimate.refusal);
  if (estimate.disk_bytes > 0) tree.field("disk_bytes", rounded(estimate.disk_bytes));
}

void write_estimate_text(const Estimate& estimate, Output& out) {
  out.print("Method:    {}\nPositions: {}\nMemory:    about {}\nTime:      about {}\n", estimate.method,
            describe_count(estimate.positions), describe_bytes(estimate.memory_bytes),
            describe_seconds(estimate.seconds));
  if (estimate.disk_bytes > 0) out.print("Disk:      about {}\n", describe_bytes(estimate.disk_bytes));
  if (estimate.refusal) out.print("Refused:   {}\n", *estimate.refusal);
}

}  // namespace

Reply plans_reply(const Plans& plans) {
  const auto write_text = [&](Output& out) {
    write_estimate_text(total_of(plans), out);
    if (std::ranges::count_if(plans, [](const Plan& plan) { return plan.work != Work::kLookUp; }) < 2) return;
    for (std::string_view label = "Plans:"; const Plan& plan : plans)
      out.print("{:<11}{}, about {}\n", std::exchange(label, ""), plan.estimate.method,
                describe_seconds(plan.estimate.seconds));
  };
  return {.text = write_text, .fields = [&](Tree& tree) {
            write_estimate_fields(total_of(plans), tree);
            tree.objects("plans", plans,
                         [&](const Plan& plan) { write_estimate_fields(plan.estimate, tree); });
          }};
}

}  // namespace chomp
