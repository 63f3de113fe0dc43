/-!
Positions as the lengths of their rows, which is how the checker sees them. Rows count from 0 here.
`Chomp.lean` proves that what is `Safe` here is lost by the rules there.
-/
namespace Checker

abbrev Rows := Nat → Nat

/-- What is left when this row and all below it keep at most `kept` cells. -/
def cut (p : Rows) (row kept : Nat) : Rows := fun i => if row ≤ i then min (p i) kept else p i

/-- That cut takes a cell, and spares the poison. -/
def Allows (p : Rows) (row kept : Nat) : Prop := kept < p row ∧ (row ≠ 0 ∨ kept ≠ 0)

instance (p : Rows) (row kept : Nat) : Decidable (Allows p row kept) := by unfold Allows; infer_instance

def Mirrors (p q : Rows) : Prop := ∀ i j, j < p i ↔ i < q j

/-- The rule of a book: every bite has a reply that leaves a member, or the transpose of one. -/
inductive Safe : Rows → Prop
  | answers {p : Rows} (reply : Nat → Nat → Nat × Nat)
      (allowed : ∀ r k, Allows p r k → Allows (cut p r k) (reply r k).1 (reply r k).2)
      (safe : ∀ r k, Allows p r k → Safe (cut (cut p r k) (reply r k).1 (reply r k).2)) : Safe p
  | mirror {p q : Rows} : Safe p → Mirrors p q → Safe q

def Answered (p : Rows) : Prop := ∃ row kept, Allows p row kept ∧ Safe (cut p row kept)

theorem Safe.of_answered {p : Rows} (h : ∀ r k, Allows p r k → Answered (cut p r k)) : Safe p := by
  have each (r k : Nat) : ∃ b : Nat × Nat,
      Allows p r k → Allows (cut p r k) b.1 b.2 ∧ Safe (cut (cut p r k) b.1 b.2) := by
    by_cases allowed : Allows p r k
    · have ⟨row, kept, h⟩ := h r k allowed
      exact ⟨(row, kept), fun _ => h⟩
    · exact ⟨(0, 0), fun h => absurd h allowed⟩
  exact .answers (fun r k => (each r k).choose) (fun r k h => ((each r k).choose_spec h).1)
    (fun r k h => ((each r k).choose_spec h).2)

def Falls (p : Rows) : Prop := ∀ i, p (i + 1) ≤ p i

theorem Falls.le {p : Rows} (h : Falls p) {i j : Nat} (hij : i ≤ j) : p j ≤ p i := by
  induction hij with
  | refl => exact Nat.le_refl _
  | step _ ih => exact Nat.le_trans (h _) ih

def withRow (p : Rows) (row length : Nat) : Rows := fun i => if i = row then length else p i

/-- Past the end of the array, rows are empty. -/
@[inline] def rowsOf (lengths : Array Nat) : Rows := fun i => lengths.getD i 0

theorem rowsOf_past {lengths : Array Nat} {i : Nat} (h : lengths.size ≤ i) : rowsOf lengths i = 0 := by
  simp [rowsOf, h]

def cutLengths (lengths : Array Nat) (row kept : Nat) : Array Nat :=
  lengths.mapIdx fun i length => if row ≤ i then min length kept else length

theorem rowsOf_cutLengths (lengths : Array Nat) (row kept : Nat) :
    rowsOf (cutLengths lengths row kept) = cut (rowsOf lengths) row kept := by
  funext i
  by_cases h : i < lengths.size <;> simp [rowsOf, cutLengths, cut, h]

/-- Whether the test holds for every number below `n`. -/
@[specialize] def allBelow (test : Nat → Bool) : Nat → Bool
  | 0 => true
  | n + 1 => test n && allBelow test n

@[simp] theorem allBelow_iff {test : Nat → Bool} {n : Nat} : allBelow test n ↔ ∀ i < n, test i := by
  induction n with
  | zero => simp [allBelow]
  | succ n ih => simp [allBelow, ih, Nat.forall_lt_succ_right, and_comm]

/-- How many rows are longer than `kept`, if none from row `most` on is. -/
def height (lengths : Array Nat) (kept : Nat) : (most : Nat) → Nat
  | 0 => 0
  | row + 1 => if kept < rowsOf lengths row then row + 1 else height lengths kept row

theorem lt_height {lengths : Array Nat} {kept most : Nat} (falls : Falls (rowsOf lengths))
    (short : rowsOf lengths most ≤ kept) (i : Nat) : i < height lengths kept most ↔ kept < rowsOf lengths i := by
  fun_induction height with
  | case1 => have := falls.le (Nat.zero_le i); omega
  | case2 row long =>
    have := @Falls.le _ falls i row
    have := @Falls.le _ falls (row + 1) i
    simp only [Nat.succ_eq_add_one] at short
    omega
  | case3 row _ ih => exact ih (by omega)

theorem height_short {lengths : Array Nat} {kept most : Nat} (falls : Falls (rowsOf lengths))
    (short : rowsOf lengths most ≤ kept) : rowsOf lengths (height lengths kept most) ≤ kept := by
  have := lt_height falls short (height lengths kept most)
  omega

def addColumns (lengths : Array Nat) (most : Nat) (columns : Array Nat) : (count : Nat) → Array Nat
  | 0 => columns
  | count + 1 =>
    let next := height lengths columns.size most
    addColumns lengths next (columns.push next) count

def transpose (lengths : Array Nat) : Array Nat :=
  addColumns lengths lengths.size (.emptyWithCapacity (rowsOf lengths 0)) (rowsOf lengths 0)

theorem addColumns_mirrors {lengths columns : Array Nat} {most count : Nat} (falls : Falls (rowsOf lengths))
    (short : rowsOf lengths most ≤ columns.size) (all : columns.size + count = rowsOf lengths 0)
    (sofar : ∀ i, ∀ j < columns.size, j < rowsOf lengths i ↔ i < rowsOf columns j) :
    Mirrors (rowsOf lengths) (rowsOf (addColumns lengths most columns count)) := by
  fun_induction addColumns with
  | case1 most columns =>
    intro i j
    have := falls.le (Nat.zero_le i)
    have := @rowsOf_past columns j
    grind
  | case2 most columns count next ih =>
    have := height_short falls short
    refine ih (by grind) (by grind) fun i j hj => ?_
    have := lt_height falls short i
    have : rowsOf (columns.push next) j = if j = columns.size then next else rowsOf columns j := by
      simp only [rowsOf, Array.getD_eq_getD_getElem?, Array.getElem?_push]; split <;> rfl
    grind

theorem transpose_mirrors {lengths : Array Nat} (falls : Falls (rowsOf lengths)) :
    Mirrors (rowsOf lengths) (rowsOf (transpose lengths)) :=
  addColumns_mirrors falls (by simp [rowsOf_past]) (by simp) (by simp)

end Checker
