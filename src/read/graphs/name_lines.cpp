#include "read/graphs/name_lines.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "read/graphs/name_chains.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

using enum NameRow::Form;

/// The place of the colon in "u: v w".
std::optional<std::size_t> colon_in(std::string_view text) {
  const auto colon = find_sign(text, std::to_array<std::string_view>({":"}));
  if (!colon || colon->at == 0 || delimiter_in(text.substr(0, colon->at))) return std::nullopt;
  const std::string_view rest = text.substr(colon->at + 1);
  return rest.empty() || contains(" \t;", rest.front()) ? std::optional(colon->at) : std::nullopt;
}

NameRow row_of_cells(const Line& line, std::string_view delimiter) {
  std::string_view text = trimmed(line.text, " ");
  text = text.substr(0, text.find_last_not_of(" \t,;") + 1);
  if (delimiter == "|" && text.starts_with('|')) text.remove_prefix(1);
  Pieces cells = split_at(text, {&delimiter, 1});
  // NetworkX's attributes may follow the last cell after a space.
  if (const Pieces words = split_words(cells.back());
      words.size() > 1 && is_bracketed(words.back()) && is_attribute(words.back()))
    cells.back() = trimmed({cells.back().begin(), words.back().begin()});
  NameRow row{.line = &line, .form = kCells};
  for (const std::string_view cell : cells) row.names.push_back(name_in(cell));
  while (!row.names.empty() && row.names.back().empty()) row.names.pop_back();
  return row;
}

NameRow row_of_words(const Line& line) {
  NameRow row{.line = &line, .form = kWords};
  for (const std::string_view word : split_words(trimmed(line.text, " \t,;")))
    row.names.push_back(name_in(word));
  return row;
}

std::optional<std::string_view> commonest_delimiter(Lines lines) {
  std::map<std::string_view, std::size_t> uses;
  for (const Line& line : lines) {
    if (const auto delimiter = delimiter_in(line.text)) ++uses[*delimiter];
  }
  if (uses.empty()) return std::nullopt;
  return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
}

bool has_spaces_between_tabs(const Line& line) {
  return delimiter_in(line.text) == "\t" && split_words(line.text).size() > split_list(line.text).size();
}

bool most_have_colons(Lines lines) {
  return 2 * std::ranges::count_if(lines, [](const Line& line) { return colon_in(line.text).has_value(); }) >
         std::ssize(lines);
}

class LineSplitter {
 public:
  LineSplitter(Lines lines, const Line* header, const PosetOptions& options)
      : signs_(signs_of(options.structure)),
        header_delimiter_(header != nullptr ? delimiter_in(header->text) : std::nullopt),
        delimiter_(commonest_delimiter(lines)),
        // Some files have tabs in one line, and spaces in the next.
        tabs_are_spaces_(std::ranges::none_of(lines, has_spaces_between_tabs)),
        has_colons_(most_have_colons(lines)) {
    std::vector<Line> others;
    std::ranges::copy_if(lines, std::back_inserter(others),
                         [&](const Line& line) { return !is_row_of_table(line); });
    dashes_join_ = !has_colons_ && dashes_join(others, options);
    for (const Line& line : lines) add(line);
  }

  NameRows rows() && {
    refuse_lost_signs();
    return std::move(rows_);
  }

 private:
  [[nodiscard]] bool is_row_of_table(const Line& line) const {
    return header_delimiter_ && find_sign(line.text, {&*header_delimiter_, 1});
  }

  void add(const Line& line) {
    const std::string_view text = line.text;
    if (header_delimiter_ && is_row_of_table(line)) {
      rows_.push_back(row_of_cells(line, *header_delimiter_));
    } else if (!is_balanced(text)) {
      refuse_line(line, "has a quote or bracket that is not closed");
    } else if (const auto colon = has_colons_ ? colon_in(text) : std::nullopt) {
      add_neighbours(line, *colon);
    } else if (find_sign(text, signs_)) {
      add_chains(line, chains_in(text, signs_), signs_);
    } else if (const auto edges = dashes_join_ ? dashed_edges_in(text) : std::nullopt) {
      add_chains(line, edges, dashes());
    } else if (dashes_join_ && split_items(text).size() == 1 && find_sign(text, dashes())) {
      refuse_line(line, "is neither one vertex nor an edge of two; a name with a dash needs quotes here");
    } else {
      add_plain(line);
    }
  }

  void add_plain(const Line& line) {
    const std::string_view text(line.text.data(), line.text.find_last_not_of(" \t,;") + 1);
    const bool has_usual = delimiter_ && find_sign(text, {&*delimiter_, 1});
    const auto delimiter = has_usual ? delimiter_ : delimiter_in(line.text);
    const bool has_cells = delimiter && !(delimiter == "\t" && tabs_are_spaces_);
    rows_.push_back(has_cells ? row_of_cells(line, *delimiter) : row_of_words(line));
  }

  void add_neighbours(const Line& line, std::size_t colon) {
    const std::string_view text = line.text;
    std::string_view rest = trimmed(text.substr(colon + 1), " \t,;");
    if (is_bracketed(rest) && rest.front() != '(') rest = rest.substr(1, rest.size() - 2);
    NameRow row{.line = &line, .form = kNeighbours, .names = {name_in(trimmed(text.substr(0, colon)))}};
    const bool has_commas = delimiter_ && delimiter_ != "\t";
    for (const std::string_view name : has_commas ? split_list(rest) : split_words(rest))
      row.names.push_back(name_in(name));
    rows_.push_back(std::move(row));
  }

  void add_chains(const Line& line, const std::optional<Pieces>& chains, Signs signs) {
    if (!chains)
      refuse_line(
          line,
          "has a sign with no name beside it, or a name with no sign; a name that holds a sign needs quotes");
    for (const std::string_view chain : *chains) {
      const Pieces names = split_at(chain, signs);
      for (std::size_t index = 1; index < names.size(); ++index) {
        const std::string_view sign = trimmed({names[index - 1].end(), names[index].begin()});
        const auto name = [&](std::size_t which) {
          const std::string_view piece = trimmed(names[which], " \t,;");
          if (split_words(piece).size() > 1) spaced_names_.emplace_back(&line, piece);
          return name_in(piece);
        };
        const NameRow& row =
            rows_.emplace_back(NameRow{.line = &line,
                                       .form = sign.starts_with('>') || sign == "≥" ? kFalling : kRising,
                                       .names = {name(index - 1), name(index)}});
        if ((sign == "<" || sign == ">") && row.names[0] == row.names[1])
          refuse_line(line, "is a cycle, so the relations are no partial order");
      }
    }
  }

  /// Spaces may be within a name, or stand where a sign or comma was lost. The other lines tell which.
  void refuse_lost_signs() {
    std::set<std::string, std::less<>> linked;
    for (const NameRow& row : rows_) {
      if (row.form != kWords && row.names.size() > 1) linked.insert(row.names.begin(), row.names.end());
    }
    if (linked.empty()) return;
    for (const auto& [line, name] : spaced_names_) {
      if (std::ranges::any_of(split_words(name),
                              [&](std::string_view word) { return linked.contains(word); }))
        refuse_line(*line, "has two names with no sign between them; a name with spaces needs quotes here");
    }
    for (NameRow& row : rows_) {
      if (row.form != kWords || row.names.size() < 2) continue;
      if (row.names.size() == 3 && is_attribute(row.names[2])) continue;
      const std::string_view whole = trimmed(row.line->text, " \t,;");
      if (!linked.contains(whole))
        refuse_line(
            *row.line,
            "lacks the sign or comma that other lines have; put one name in quotes, or start a title with #");
      row.names = {std::string(whole)};
    }
  }

  Signs signs_;
  std::optional<std::string_view> header_delimiter_;
  std::optional<std::string_view> delimiter_;
  bool tabs_are_spaces_;
  bool has_colons_;
  bool dashes_join_ = false;
  NameRows rows_;
  std::vector<std::pair<const Line*, std::string_view>> spaced_names_;
};

}  // namespace

NameRows rows_of_lines(Lines lines, const Line* header, const PosetOptions& options) {
  return LineSplitter(lines, header, options).rows();
}

NameRow plain_row(const Line& line) {
  const auto delimiter = delimiter_in(line.text);
  return delimiter ? row_of_cells(line, *delimiter) : row_of_words(line);
}

}  // namespace chomp
