#pragma once

#include "write/teaching/book.hpp"

namespace chomp {

/// Throws LimitError for a book that is too large to print.
void require_printable(const Book& book);

/// An HTML page to print: each lesson is a picture, with the reply to each bite in that bite's cell.
void write_book_pages(Output& out, const Book& book, const std::vector<Lesson>& lessons);

}  // namespace chomp
