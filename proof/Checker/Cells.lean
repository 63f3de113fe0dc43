import Checker.Claim
/-!
From the lengths of rows to sets of cells. `Won` and `Lost` stand here for any two properties that obey the two rules of
the game, so that `Chomp.lean` alone defines them.
-/
namespace Checker

abbrev Cells := Bite → Prop

def cellsOf (p : Rows) : Cells := fun (row, column) => 1 ≤ row ∧ 1 ≤ column ∧ column ≤ p (row - 1)

def bitten (p : Cells) (bite : Bite) : Cells := fun cell => p cell ∧ ¬(bite.1 ≤ cell.1 ∧ bite.2 ≤ cell.2)

def Takes (p : Cells) (bite : Bite) : Prop := p bite ∧ bite ≠ (1, 1)

/-- A position, or its transpose. -/
def turned (turns : Bool) (bite : Bite) : Bite := if turns then bite.swap else bite

def view (turns : Bool) (p : Rows) : Cells := fun cell => cellsOf p (turned turns cell)

theorem bitten_view (turns : Bool) (p : Rows) (row kept : Nat) :
    bitten (view turns p) (turned turns (row + 1, kept + 1)) = view turns (cut p row kept) := by
  funext ⟨r, c⟩
  cases turns <;> simp [bitten, view, turned, cellsOf, cut] <;> grind

theorem takes_view {turns : Bool} {p : Rows} {bite : Bite} :
    Takes (view turns p) bite ↔ ∃ row kept, bite = turned turns (row + 1, kept + 1) ∧ Allows p row kept := by
  constructor
  · intro h
    refine ⟨(turned turns bite).1 - 1, (turned turns bite).2 - 1, ?_⟩
    obtain ⟨r, c⟩ := bite
    cases turns <;> simp [Takes, view, turned, cellsOf, Allows] at * <;> omega
  · rintro ⟨row, kept, rfl, h⟩
    cases turns <;> simp [Takes, view, turned, cellsOf, Allows] at * <;> omega

theorem Mirrors.view_eq {p q : Rows} (h : Mirrors p q) (turns : Bool) : view turns q = view (!turns) p := by
  funext ⟨r, c⟩
  have := h (r - 1) (c - 1)
  have := h (c - 1) (r - 1)
  cases turns <;> simp [view, turned, cellsOf] <;> omega

variable {Won Lost : Cells → Prop}
  (won : ∀ {p} bite, Takes p bite → Lost (bitten p bite) → Won p)
  (lost : ∀ {p}, (∀ bite, Takes p bite → Won (bitten p bite)) → Lost p)
include won lost

theorem Safe.is_lost {p : Rows} (safe : Safe p) (turns : Bool) : Lost (view turns p) := by
  induction safe generalizing turns with
  | answers reply allowed _ ih =>
    refine lost fun bite takes => ?_
    obtain ⟨row, kept, rfl, h⟩ := takes_view.1 takes
    rw [bitten_view]
    exact won _ (takes_view.2 ⟨_, _, rfl, allowed row kept h⟩) (by rw [bitten_view]; exact ih row kept h turns)
  | mirror _ mirrors ih => exact mirrors.view_eq turns ▸ ih (!turns)

theorem Claim.Follows.by_the_rules {claim : Claim} (follows : claim.Follows) :
    let p := cellsOf fun row => claim.rows.getD row 0
    (∀ bite ∈ claim.openings, Takes p bite ∧ Lost (bitten p bite)) ∧
    (claim.complete → ∀ bite, Takes p bite → bite ∉ claim.openings → Won (bitten p bite)) := by
  have same : (cellsOf fun row => claim.rows.getD row 0) = view false (rowsOf claim.rows.toArray) := by
    funext cell; simp [view, turned, cellsOf, rowsOf]
  simp only [same]
  constructor
  · intro bite own
    match bite, follows.1 bite own with
    | (row + 1, kept + 1), ⟨allowed, safe⟩ =>
      exact ⟨takes_view.2 ⟨row, kept, rfl, allowed⟩,
        (bitten_view false _ row kept).symm.subst (safe.is_lost won lost false)⟩
  · intro complete bite takes other
    obtain ⟨row, kept, rfl, allowed⟩ := takes_view.1 takes
    obtain ⟨r, k, reply, safe⟩ := follows.2 complete row kept allowed other
    rw [bitten_view]
    exact won _ (takes_view.2 ⟨r, k, rfl, reply⟩) (by rw [bitten_view]; exact safe.is_lost won lost false)

end Checker
