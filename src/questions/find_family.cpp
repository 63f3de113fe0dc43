#include "questions/find_family.hpp"

namespace chomp {

Planned<FamilyResult> plan_family(Solver& solver, Prove family, const Budget& budget) {
  Planned<FamilyResult> proof = solver.plan(family, budget);
  family.only_observes = true;
  const Planned<FamilyResult> pattern = solver.plan(family, budget);
  if (total_of(pattern.plans).refusal) return proof;
  // An observation takes little time, and a proof may take all there is, so the observation comes first.
  const auto run = [proof, pattern] {
    FamilyResult observed = pattern.run();
    try {
      FamilyResult result = proof.run();
      if (result.is_proved()) return result;
      observed.why_not_proved = result.why_not_proved;
    } catch (const LimitError& limit) {
      observed.why_not_proved = limit.message();
    }
    return observed;
  };
  return {total_of(proof.plans).refusal ? pattern.plans : pattern.plans + proof.plans, run};
}

}  // namespace chomp
