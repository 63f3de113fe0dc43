// Tells the form of a file by a mark that only that form has.
#include "read/graphs/poset_file.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

#include "read/graphs/many_graphs.hpp"
#include "read/graphs/names.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

/// Their lines would pass for names.
void refuse_other_formats(const Line& line) {
  constexpr auto kFormats =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"graph [", "GML"},
                                                                    {"node [", "GML"},
                                                                    {"<?xml", "XML"},
                                                                    {"<graphml", "GraphML"},
                                                                    {"*vertices", "Pajek"},
                                                                    {"%%matrixmarket", "Matrix Market"},
                                                                    {"p edge ", "DIMACS"},
                                                                    {"p sp ", "DIMACS"},
                                                                    {"p tw ", "DIMACS"}});
  for (const auto& [start, format] : kFormats) {
    if (lowercase(trimmed(line.text)).starts_with(start))
      refuse_line(line, "is " + std::string(format) +
                            ", which is not read; save the graph as an edge list, DOT or graph6");
  }
}

/// "digraph G {", where the brace may be on the next line.
bool starts_dot(Lines lines) {
  const std::string text = lowercase(lines[0].text + " " + (lines.size() > 1 ? lines[1].text : ""));
  Pieces words = split_items(std::string_view(text).substr(0, text.find('{')));
  if (!words.empty() && words[0] == "strict") words.erase(words.begin());
  return trimmed(text).starts_with("/*") || (contains(text, '{') && !words.empty() && words.size() <= 2 &&
                                             (words[0] == "graph" || words[0] == "digraph"));
}

/// Whether the first line is prose, with no word that the lines below it use.
bool starts_with_prose(Lines lines) {
  const auto words_of = [](const Line& line) {
    std::string text = line.text;
    std::ranges::replace_if(text, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); }, ' ');
    const Cells all = names_in(split_items(text));
    return std::set(all.begin(), all.end());
  };
  const auto is_shared = [own = words_of(lines[0])](const std::string& word) {
    return !is_digits(word) && own.contains(word);
  };
  return lines.size() > 1 && is_prose(lines[0].text) && !has_sign(lines[0].text) &&
         std::ranges::none_of(lines.subspan(1), [&](const Line& line) {
           return std::ranges::any_of(words_of(line), is_shared);
         });
}

/// Whether prose can be no record of lines such as the last. Among pairs of words only a sentence can be
/// none, and in a table any words could be one name.
bool is_no_record(std::string_view prose, std::string_view last) {
  const Pieces words = split_items(prose, " ");
  if (words.size() < 2 || words[0].ends_with(':') || is_attribute(words.back()) ||
      (words.size() == 3 && is_number(words[2])))
    return false;
  if (has_sign(last) || is_bracketed(trimmed(last)) || std::ranges::all_of(split_items(last), is_dashed) ||
      split_at(last, {": "}).size() > 1)
    return delimiter_in(prose) == ' ' && !is_dashed(words[0]) && !is_dashed(words[1]);
  return words.size() > 2 && delimiter_in(last) == ' ' &&
         (is_digit(last[0]) || (words[0][0] < 'a' && words[1][0] >= 'a'));
}

/// Above a mark such as a header, all prose is a title. But a word such as "Dan" is graph6 only by chance.
std::size_t count_titles(Lines lines) {
  std::size_t sure = 0;
  for (Lines rest = lines; !rest.empty(); rest = rest.subspan(1)) {
    const std::string_view text = trimmed(rest[0].text);
    const std::size_t count = lines.size() - rest.size();
    if (starts_graph6(rest)) return std::ranges::all_of(text, is_letter) ? sure : count;
    const bool is_literal =
        !is_balanced(text) || (is_bracketed(text) && text.find_first_of("([{", 1) != kNowhere);
    if (is_literal || starts_dot(rest) || starts_listing(rest) || starts_with_header(rest)) return count;
    if (!starts_with_prose(rest)) break;
    if (sure == count && is_no_record(text, lines.back().text)) ++sure;
  }
  return sure;
}

/// "#a b" may be a record, and so may "# a,b" among the rows of a table.
bool may_be_record(const Line& comment, Lines records) {
  const std::string_view text = trimmed(comment.text, " \t#");
  if (text.empty() || !trimmed(comment.text).starts_with('#')) return false;
  if (!contains(" \t", *(text.begin() - 1)))
    return (is_letter(text[0]) || is_digit(text[0]) || !is_ascii(text[0]) || text[0] == ',') &&
           (split_items(text, " ").size() < 4 || has_sign(text));
  const char delimiter = delimiter_in(text);
  return delimiter != ' ' && delimiter == delimiter_in(records.back().text) && !contains(text, ", ") &&
         (comment.number > records[0].number || !is_digit(records.back().text[0]));
}

/// Nothing unless the lines hold only things in brackets, perhaps after "edges =" or within "Graph(...)".
std::optional<Line> literal_in(Lines lines, const PosetOptions& options) {
  Line whole{.number = lines[0].number};
  for (const Line& line : lines) whole.text += line.text + "\n";
  const std::size_t start = std::min(whole.text.find_first_of("([{"), whole.text.size());
  const std::string before = whole.text.substr(0, start);
  const bool is_call = start > 0 && is_letter(before.back()) && whole.text[start] == '(';
  const Pieces items = split_items(whole.text.erase(0, start));
  if (items.empty() || !std::ranges::all_of(items, is_bracketed)) return std::nullopt;
  if (is_call && items.size() == 1 && (contains(before, '=') || split_items(before).size() == 1)) {
    const std::string_view argument = split_at(items[0].substr(1, items[0].size() - 2), {","})[0];
    if (is_bracketed(argument)) return Line{std::string(argument), whole.number};
  }
  if (is_call || !(trimmed(before).empty() || trimmed(before).ends_with('='))) return std::nullopt;
  const auto wide =
      std::ranges::find_if(lines, [](const Line& line) { return split_items(line.text).size() > 1; });
  const bool is_one_list = lines.size() == 1 && items.size() > 2 && !is_attribute(items.back());
  const bool may_be_names = items.size() > 1 && !is_one_list && wide != lines.end() &&
                            is_balanced(lines[0].text) && options.structure != Structure::kComplex;
  return may_be_names && !are_said_to_be_pairs(*wide, options) ? std::nullopt : std::optional(whole);
}

/// No line is blank or a title.
ReadPoset read_one(std::vector<Line> lines, char delimiter, const PosetOptions& options,
                   const Budget& budget) {
  std::vector<Line> records = lines;
  std::erase_if(records, [](const Line& line) { return starts_comment(line.text); });
  if (auto whole = records.empty() ? std::nullopt : literal_in(records, options)) {
    // Mathematica has signs within braces: {1 <-> 2, 2 <-> 3}.
    const std::string_view inside = trimmed(whole->text).substr(1, trimmed(whole->text).size() - 2);
    if (!has_sign(inside) && !is_dashed(split_at(inside, {","})[0]))
      return poset_of_rows(rows_of_literal(*whole, options), std::nullopt, options, budget);
    lines = {{std::string(inside), whole->number}};
  }
  std::erase_if(lines, [&](const Line& line) {
    return starts_comment(line.text) && !may_be_record(line, records.empty() ? Lines(&line, 1) : records);
  });
  if (lines.empty()) throw InputError("it names no element");
  return read_names(lines, delimiter, options, budget);
}

/// NetworkX starts an adjacency list with three comments: the program's name, the time and the graph's name.
ReadPoset read_networkx_list(Lines lines, PosetOptions options, const Budget& budget) {
  options.read_as = ReadAs::kAdjacency;
  NameRows rows = rows_of_lines(lines.subspan(3), ' ', options);
  if (!is_adjacency_list(rows))
    throw InputError(
        "it starts as NetworkX's adjacency lists do, but not every name starts one line; a name with spaces "
        "needs another delimiter, and a list with a line for each neighbour is not read");
  return poset_of_rows(std::move(rows), std::nullopt, options, budget);
}

void keep_unless_blank(const Line& line, std::vector<Line>& lines, const Budget& budget) {
  budget.hold("the names", cost_of_keeping(line.text));
  if (!is_blank(line.text)) lines.push_back(line);
}

/// Null unless the first records have the mark of a form that can hold many graphs.
decltype(&read_dot) reader_of_many(Lines records, const PosetOptions& options) {
  if (records.empty() || options.structure == Structure::kComplex) return nullptr;
  if (starts_dot(records)) return read_dot;
  if (starts_listing(records)) return read_listings;
  const bool is_one_word = records.size() == 1 && options.structure == Structure::kGraph &&
                           std::ranges::all_of(records[0].text, is_letter);
  return options.read_as == ReadAs::kUnsaid && (is_one_word || starts_graph6(records)) ? read_graph6_lines
                                                                                       : nullptr;
}

}  // namespace

void read_posets(LineReader& reader, PosetOptions options, const Visit<ReadPoset>& visit) {
  constexpr std::size_t kFirstLines = 30;
  constexpr double kSecondsPerByte = 2.5e-6;
  const Budget budget = reader.budget();
  std::vector<Line> lines;
  std::vector<Line> records;
  const auto keep = [&](const Line& line) { keep_unless_blank(line, lines, budget); };
  for (std::optional<Line> line; records.size() < kFirstLines && (line = reader.next());) {
    refuse_other_formats(*line);
    keep(*line);
    if (!is_blank(line->text) && !starts_comment(line->text)) records.push_back(*line);
  }
  budget.require("reading the names", {.seconds = kSecondsPerByte * bytes_in(records)});
  const bool is_networkx = lines.size() > 2 && lines[1].text.starts_with("# GMT ");
  const char delimiter = !lines.empty() && lines[0].text.starts_with("sep=") ? (lines[0].text + " ")[4] : ' ';
  const std::size_t titles = is_networkx || options.has_header == false ? 0 : count_titles(records);
  const Lines rest = Lines(records).subspan(titles);
  for (const Line& title : Lines(records).first(titles)) note_title(title, options.notes);
  // The user's header may have passed as a title already.
  if (titles > 0 && !starts_with_prose(rest)) options.has_header.reset();
  const bool drops_top = titles > 0 || (!rest.empty() && !is_networkx && starts_with_header(rest));
  for (Line& line : lines | std::views::reverse) {
    if (!drops_top || line.number >= rest[0].number) reader.put_back(std::move(line));
  }
  if (const auto read_many = reader_of_many(rest, options); read_many != nullptr && !is_networkx) {
    read_many(reader, options, visit);
    return;
  }
  for (lines.clear(); auto line = reader.next();)
    keep(
        {starts_comment(line->text) ? line->text : whole_row(line->text, guess_delimiter(line->text), reader),
         line->number});
  budget.require("reading the names", {.seconds = kSecondsPerByte * bytes_in(lines)});
  visit({.content = is_networkx ? read_networkx_list(lines, options, budget)
                                : read_one(std::move(lines), delimiter, options, budget)});
}

}  // namespace chomp
