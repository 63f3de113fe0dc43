#include "commands/games/explaining.hpp"

#include <algorithm>

#include "rules/geometry.hpp"

namespace chomp {
namespace {

using Answer = LossExplanation::Answer;

class GameExplainer {
 public:
  explicit GameExplainer(const Request& request)
      : solver_(request.solver), budget_(request.budget), style_(request.style) {}

  /// For a game that has no books and no families.
  Explanation solve(const GamePtr& game, Search search) {
    Wanted wanted = Wanted::outcomes();
    wanted.search = search;
    Explanation explanation{.analysis = game->analyze(solver_, wanted, budget_)};
    const std::vector<GameMove> wins = explanation.analysis.wins_found();
    if (!wins.empty()) explanation.bite = easiest(*game, wins, "");
    if (wins.empty() && explanation.analysis.outcome != Outcome::kP) return explanation;
    const GamePtr loss = explanation.bite ? game->after(*explanation.bite, budget_) : game;
    LossExplanation& lost = explanation.loss.emplace();
    lost.unknown["family"] = lost.unknown["rules"] = "they are for finite boards of rows and columns";
    try {
      const GameAnalysis all = loss->analyze(solver_, {.outcome_only = true}, budget_);
      if (!all.moves) throw LimitError(all.unknown.at("moves"));
      std::vector<Cell> moves;
      std::ranges::transform(*all.moves, std::back_inserter(moves), &GameMove::cell);
      lost.replies = answers_to(*loss, std::move(moves));
    } catch (const LimitError& limit) {
      lost.unknown["replies"] = limit.message();
    }
    return explanation;
  }

  ShownExplanation shown(const GamePtr& game, Explanation explanation) {
    ShownExplanation shown{.game = game, .style = style_, .explanation = std::move(explanation)};
    const auto& [analysis, bite, lost] = shown.explanation;
    if (!analysis.outcome) return shown;
    shown.introduction = game->introduction(solver_, budget_);
    if (!lost) {
      const bool is_stolen = analysis.method == kStrategyStealingMethod;
      shown.verdict = {.sentence = std::string(is_stolen ? kStealingSentences : "Some bite wins.")};
      return shown;
    }
    const GamePtr loss = bite ? game->after(*bite, budget_) : game;
    const LossWords words = words_for(*loss);
    shown.loss = loss;
    shown.verdict = bite ? Step{.sentence = bite_sentence(text_of(*game, *bite), words) + " " + words.idea,
                                .pictures = {game->sketch(*bite), loss->sketch({})}}
                         : Step{.sentence = loss_sentences(words), .pictures = {loss->sketch({})}};
    for (const Answer& answer : answers_to_draw(*loss, *lost))
      shown.replies.push_back(step_of(*loss, answer));
    return shown;
  }

 private:
  LossWords words_for(const Game& loss) { return loss.words_as_loss(solver_, budget_); }
  [[nodiscard]] std::string text_of(const Game& game, const Cell& move) const {
    return game.move_text(move, style_.bite_style);
  }

  /// One that keeps to the idea, or else leaves a shape with an idea of its own.
  Cell easiest(const Game& game, const std::vector<GameMove>& wins, std::string_view idea) {
    const auto difficulty = [&](const GameMove& win) {
      const std::string next = words_for(*game.after(win.cell, budget_)).idea;
      return std::tuple(next == words_for_any_loss().idea, next != idea, next.size());
    };
    return std::ranges::min(wins, {}, difficulty).cell;
  }

  std::vector<Answer> answers_to(const Game& loss, std::vector<Cell> moves) {
    const std::string idea = words_for(loss).idea;
    const ReplyDeadline deadline(budget_);
    std::ranges::sort(moves, [&](const Cell& first, const Cell& second) {
      return loss.comes_first(first, second, style_.bite_style);
    });
    std::vector<Answer> answers;
    for (const Cell& move : moves) {
      deadline.check();
      const GamePtr bitten = loss.after(move, budget_);
      const GameAnalysis analysis = bitten->analyze(solver_, Wanted::outcomes(), budget_);
      if (!analysis.winning_moves) throw LimitError(analysis.unknown.at("winning_moves"));
      const Cell reply = easiest(*bitten, *analysis.winning_moves, idea);
      answers.push_back({.bite = move,
                         .reply = reply,
                         .reason = leaves_text(words_for(*bitten->after(reply, budget_)).name)});
    }
    return answers;
  }

  /// An endless board has some examples.
  std::vector<Answer> answers_to_draw(const Game& loss, const LossExplanation& lost) {
    constexpr std::size_t kMostDrawn = 150;
    if (loss.sketch({}).grids.empty()) return {};
    if (lost.replies) return lost.replies->size() <= kMostDrawn ? *lost.replies : std::vector<Answer>();
    const std::optional<Solid> solid = loss.solid();
    if (!solid || solid->is_finite() || solid->axes() != 2) return {};
    std::vector<Cell> examples{{1, 4}, {2, 4}, {4, 1}, {4, 2}};
    std::erase_if(examples, [&](const Cell& bite) { return !solid->allows(bite); });
    return answers_to(loss, std::move(examples));
  }

  Step step_of(const Game& loss, const Answer& answer) {
    const GamePtr bitten = loss.after(answer.bite, budget_);
    const GamePtr left = bitten->after(answer.reply, budget_);
    return {
        .sentence = reply_sentence(text_of(loss, answer.bite), text_of(loss, answer.reply), words_for(*left)),
        .pictures = {loss.sketch(answer.bite), bitten->sketch(answer.reply), left->sketch({})}};
  }

  Solver& solver_;
  const Budget& budget_;
  const ReplyStyle& style_;
};

}  // namespace

ShownExplanation explain_game(const GamePtr& game, const ExplainOptions& options, const Request& request) {
  GameExplainer explainer(request);
  Explanation explanation = game->board() != nullptr
                                ? explain(request.solver, *game->board(), options, request.budget)
                                : explainer.solve(game, options.search);
  // Rules in words count rows and columns in the usual way.
  if (const BiteStyle style = request.style.bite_style;
      explanation.loss && (style.zero_based || style.column_first))
    explanation.loss->rules.reset();
  ShownExplanation shown = explainer.shown(game, std::move(explanation));
  shown.is_in_full = options.all_replies;
  return shown;
}

}  // namespace chomp
