// The P-positions of a thin box in lexicographic order, with no store: only each row's shadow is kept.
//
// In each line the first position that no shadow marks is P, and every later one can bite to it.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engines/board/line/row_stream.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// Nothing if the box does not suit.
std::optional<Estimate> estimate_loss_stream(Box box, const Budget& budget);

/// Calls `visit` on this thread until it returns false.
void stream_losses(Box box, const std::function<bool(const Rows&)>& visit, const Budget& budget);

std::unique_ptr<RowStream> outcome_stream(Box box, RowStream::Visit visit, const Budget& budget);

}  // namespace chomp
