import Checker.Rows
/-!
The positions within a shape are numbered in lexicographic order. A position's *rank* is the sum of one table entry
for each row, so changing a row changes one term. This file proves that no two positions share a rank.
-/
namespace Checker

/-- `fewer row length` counts the ways to fill the rows from that one down, with that one shorter than `length`. -/
structure Table where
  caps : Array Nat
  entries : Array (Array Nat)

@[inline] def Table.cap (t : Table) : Rows := rowsOf t.caps
@[inline] def Table.fewer (t : Table) (row length : Nat) : Nat := (t.entries.getD row #[]).getD length 0

/-- The ways to fill the rows under a row of this length. -/
def Table.under (t : Table) (row length : Nat) : Nat :=
  if row + 1 < t.caps.size then t.fewer (row + 1) (min length (t.cap (row + 1)) + 1) else 1

def Table.addsUp (t : Table) : Bool :=
  allBelow (fun row => allBelow (fun length => t.fewer row length + t.under row length ≤ t.fewer row (length + 1))
    (t.cap row + 1)) t.caps.size

def Table.of (caps : Array Nat) : Table := Id.run do
  let mut t : Table := ⟨caps, .replicate caps.size #[]⟩
  for row in (List.range caps.size).reverse do
    let mut sums := #[0]
    for length in [:t.cap row + 1] do sums := sums.push (sums.back! + t.under row length)
    t := { t with entries := t.entries.set! row sums }
  return t

/-- The table is tested once it is made, so nothing need be proved of `Table.of`. -/
structure Shape extends Table where
  sound : toTable.addsUp

namespace Shape

def Holds (s : Shape) (p : Rows) : Prop := Falls p ∧ ∀ i, p i ≤ s.cap i

def holds (s : Shape) (lengths : Array Nat) : Bool :=
  allBelow (fun i => rowsOf lengths (i + 1) ≤ rowsOf lengths i && rowsOf lengths i ≤ s.cap i) lengths.size

theorem holds_sound {s : Shape} {lengths : Array Nat} (h : s.holds lengths) : s.Holds (rowsOf lengths) := by
  simp [holds] at h
  have := @rowsOf_past lengths
  constructor <;> intro i <;> by_cases i < lengths.size <;> grind

theorem Holds.cut {s : Shape} {p : Rows} (h : s.Holds p) (row kept : Nat) : s.Holds (cut p row kept) := by
  constructor <;> intro i <;> have := h.1 i <;> have := h.2 i <;> grind [Checker.cut]

theorem Holds.row_lt {s : Shape} {p : Rows} (h : s.Holds p) {row : Nat} (some : 0 < p row) : row < s.caps.size := by
  have := h.2 row
  have := @rowsOf_past s.caps row
  simp only [Table.cap] at *
  omega

/-- The terms of the rank for `count` rows, from `row` down. -/
def terms (s : Shape) (p : Rows) (row : Nat) : (count : Nat) → Nat
  | 0 => 0
  | count + 1 => s.fewer row (p row) + s.terms p (row + 1) count

def rank (s : Shape) (p : Rows) : Nat := s.terms p 0 s.caps.size

def addTerms (s : Shape) (lengths : Array Nat) (sum row : Nat) : (count : Nat) → Nat
  | 0 => sum
  | count + 1 => s.addTerms lengths (sum + s.fewer row (rowsOf lengths row)) (row + 1) count

def rankOf (s : Shape) (lengths : Array Nat) : Nat := s.addTerms lengths 0 0 s.caps.size

theorem rankOf_eq (s : Shape) (lengths : Array Nat) : s.rankOf lengths = s.rank (rowsOf lengths) := by
  have (sum row count : Nat) : s.addTerms lengths sum row count = sum + s.terms (rowsOf lengths) row count := by
    fun_induction addTerms <;> grind [terms]
  simp [rankOf, rank, this]

theorem rank_withRow (s : Shape) (p : Rows) {row : Nat} (length : Nat) (h : row < s.caps.size) :
    s.rank (withRow p row length) + s.fewer row (p row) = s.rank p + s.fewer row length := by
  have (top count : Nat) : if top ≤ row ∧ row < top + count
      then s.terms (withRow p row length) top count + s.fewer row (p row) = s.terms p top count + s.fewer row length
      else s.terms (withRow p row length) top count = s.terms p top count := by
    induction count generalizing top with
    | zero => grind [terms]
    | succ count ih => have := ih (top + 1); grind [terms, withRow]
  simpa [h, rank] using this 0 s.caps.size

theorem fewer_le_rank (s : Shape) (p : Rows) {row : Nat} (h : row < s.caps.size) :
    s.fewer row (p row) ≤ s.rank p := by
  have (top count : Nat) (inside : top ≤ row ∧ row < top + count) :
      s.fewer row (p row) ≤ s.terms p top count := by
    fun_induction terms <;> grind
  exact this 0 _ (by omega)

theorem step (s : Shape) {row length : Nat} (hr : row < s.caps.size) (hl : length ≤ s.cap row) :
    s.fewer row length + s.under row length ≤ s.fewer row (length + 1) := by
  have := s.sound
  simp [Table.addsUp] at this
  exact this row hr length (by omega)

theorem fewer_le (s : Shape) {row short long : Nat} (hr : row < s.caps.size) (h : short ≤ long)
    (hl : long ≤ s.cap row + 1) : s.fewer row short ≤ s.fewer row long := by
  induction h with
  | refl => exact Nat.le_refl _
  | @step long _ ih =>
    have := s.step (length := long) hr (by omega)
    have := ih (by omega)
    simp only [Nat.succ_eq_add_one]
    omega

/-- The lower rows never add as much as one more cell in this row would. -/
theorem terms_lt {s : Shape} {p : Rows} (h : s.Holds p) {row count : Nat} (all : row + count + 1 = s.caps.size) :
    s.terms p row (count + 1) < s.fewer row (p row + 1) := by
  induction count generalizing row with
  | zero => have := s.step (row := row) (by omega) (h.2 row); grind [terms, Table.under]
  | succ count ih =>
    have := s.step (row := row) (by omega) (h.2 row)
    have := @ih (row + 1) (by omega)
    have := h.1 row
    have := h.2 (row + 1)
    have := s.fewer_le (row := row + 1) (short := p (row + 1) + 1) (long := min (p row) (s.cap (row + 1)) + 1)
      (by omega) (by omega) (by omega)
    rw [terms]
    grind [Table.under]

theorem row_le {s : Shape} {p q : Rows} (hp : s.Holds p) (hq : s.Holds q) {row count : Nat}
    (all : row + count + 1 = s.caps.size) (same : s.terms p row (count + 1) = s.terms q row (count + 1)) :
    q row ≤ p row := by
  have := terms_lt hp all
  have := @fewer_le s row (p row + 1) (q row) (by omega)
  have := hq.2 row
  simp only [terms] at *
  omega

theorem rank_injective {s : Shape} {p q : Rows} (hp : s.Holds p) (hq : s.Holds q) (same : s.rank p = s.rank q) :
    p = q := by
  have (count row : Nat) (all : row + count = s.caps.size) (same : s.terms p row count = s.terms q row count) :
      ∀ i, row ≤ i → p i = q i := by
    induction count generalizing row with
    | zero => intro i _; have := hp.row_lt (row := i); have := hq.row_lt (row := i); omega
    | succ count ih =>
      have first := Nat.le_antisymm (row_le hq hp all same.symm) (row_le hp hq all same)
      have := ih (row + 1) (by omega) (by simpa [terms, first] using same)
      grind
  exact funext fun i => this _ 0 (by omega) same i (by omega)

end Shape
end Checker
