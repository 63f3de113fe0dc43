import Checker.Bits
import Checker.Shape
/-!
The checker keeps a bit for each position within a shape, and sets it only if that position has a bite to a safe one.
So one look-up answers a bite. The two loops here take nearly all the time.
-/
namespace Checker

def Sound (s : Shape) (bits : ByteArray) : Prop := ∀ p, s.Holds p → has bits (s.rank p) → Answered p

theorem Sound.add {s : Shape} {bits : ByteArray} {p : Rows} (sound : Sound s bits) (holds : s.Holds p)
    (answered : Answered p) : Sound s (add bits (s.rank p)) := fun q hq set =>
  (has_add set).elim (sound q hq) fun same => Shape.rank_injective hq holds same ▸ answered

/-- A row and a column, counted from 1. -/
abbrev Bite := Nat × Nat

/-- Tries the bites in one column, from the bottom up. `rank` is that of what the bite under them leaves. -/
def gapInColumn (s : Shape) (bits : ByteArray) (lengths : Array Nat) (spared : List Bite) (kept rank : Nat) :
    (rows : Nat) → Option Bite
  | 0 => none
  | row + 1 =>
    let rank := rank + s.fewer row kept - s.fewer row (rowsOf lengths row)
    if has bits rank || (row == 0 && kept == 0) || spared.contains (row + 1, kept + 1)
    then gapInColumn s bits lengths spared kept rank row
    else some (row + 1, kept + 1)

def gapFrom (s : Shape) (bits : ByteArray) (lengths : Array Nat) (spared : List Bite) (rank kept most : Nat) :
    (columns : Nat) → Option Bite
  | 0 => none
  | columns + 1 =>
    let rows := height lengths kept most
    match gapInColumn s bits lengths spared kept rank rows with
    | none => gapFrom s bits lengths spared rank (kept + 1) rows columns
    | gap => gap

/-- The first bite that has no answer, and is not spared. -/
def gap (s : Shape) (bits : ByteArray) (lengths : Array Nat) (spared : List Bite) : Option Bite :=
  gapFrom s bits lengths spared (s.rankOf lengths) 0 lengths.size (rowsOf lengths 0)

section
variable {s : Shape} {bits : ByteArray} {lengths : Array Nat} {spared : List Bite}

def Covered (p : Rows) (spared : List Bite) (row kept : Nat) : Prop :=
  Allows p row kept → (row + 1, kept + 1) ∉ spared → Answered (cut p row kept)

theorem gapInColumn_sound (sound : Sound s bits) (holds : s.Holds (rowsOf lengths)) {kept rank rows : Nat}
    (long : ∀ row < rows, kept < rowsOf lengths row) (ranked : rank = s.rank (cut (rowsOf lengths) rows kept))
    (none : gapInColumn s bits lengths spared kept rank rows = none) :
    ∀ row < rows, Covered (rowsOf lengths) spared row kept := by
  induction rows generalizing rank with
  | zero => simp
  | succ row ih =>
    have own := long row (by omega)
    have next : rank + s.fewer row kept - s.fewer row (rowsOf lengths row) =
        s.rank (cut (rowsOf lengths) row kept) := by
      have change := s.rank_withRow (cut (rowsOf lengths) (row + 1) kept) kept (holds.row_lt (row := row) (by omega))
      rw [show withRow (cut (rowsOf lengths) (row + 1) kept) row kept = cut (rowsOf lengths) row kept by
        funext i; grind [withRow, cut], show cut (rowsOf lengths) (row + 1) kept row = rowsOf lengths row by
        grind [cut]] at change
      omega
    simp only [gapInColumn, next] at none
    split at none
    next found =>
      refine Nat.forall_lt_succ_right.2 ⟨ih (fun r _ => long r (by omega)) rfl none, fun allowed unspared => ?_⟩
      exact sound _ (holds.cut row kept) (by grind [Allows])
    next => contradiction

theorem gapFrom_sound (sound : Sound s bits) (holds : s.Holds (rowsOf lengths)) {kept most columns : Nat}
    (short : rowsOf lengths most ≤ kept)
    (none : gapFrom s bits lengths spared (s.rank (rowsOf lengths)) kept most columns = none) :
    ∀ row k, kept ≤ k → k < kept + columns → Covered (rowsOf lengths) spared row k := by
  induction columns generalizing kept most with
  | zero => intros; omega
  | succ columns ih =>
    have heights := lt_height holds.1 short
    simp only [gapFrom] at none
    split at none
    next column =>
      intro row k _ _
      by_cases same : k = kept
      · subst same
        have uncut : cut (rowsOf lengths) (height lengths k most) k = rowsOf lengths := by
          funext i; have := heights i; grind [cut]
        exact fun allowed => gapInColumn_sound sound holds (fun r => (heights r).1) (by rw [uncut]) column row
          ((heights row).2 allowed.1) allowed
      · exact ih (Nat.le_succ_of_le (height_short holds.1 short)) none row k (by omega) (by omega)
    next => contradiction

theorem gap_sound (sound : Sound s bits) (holds : s.holds lengths) (none : gap s bits lengths spared = none)
    (row kept : Nat) : Covered (rowsOf lengths) spared row kept := by
  intro allowed
  have holds := Shape.holds_sound holds
  have := holds.1.le (Nat.zero_le row)
  have := allowed.1
  rw [gap, s.rankOf_eq] at none
  exact gapFrom_sound sound holds (by simp [rowsOf_past]) none row kept (by omega) (by omega) allowed

theorem safe_of_no_gap (sound : Sound s bits) (holds : s.holds lengths) (none : gap s bits lengths [] = none) :
    Safe (rowsOf lengths) :=
  .of_answered fun row kept allowed => gap_sound sound holds none row kept allowed (by simp)

end

/--
A bite that left a position took cells from a run of rows that are now all `kept` long. This puts cells back in every
way: up to `length` in this row, and then in the rows under it. `others` is the rank without this row's term.
-/
def putBack (s : Shape) (lost : Array Nat) (kept row others length : Nat) (bits : ByteArray) : ByteArray :=
  if kept < length then
    let rank := others + s.fewer row length
    let bits := add bits rank
    let bits := if row + 1 < s.caps.size ∧ rowsOf lost (row + 1) = kept
      then putBack s lost kept (row + 1) (rank - s.fewer (row + 1) kept) (min length (s.cap (row + 1))) bits
      else bits
    putBack s lost kept row others (length - 1) bits
  else bits
termination_by (s.caps.size - row, length)

/-- `p` is `lost` with cells put back in the rows from `top` to just above `row`. -/
structure PutBack (s : Shape) (lost p : Rows) (top kept row others length : Nat) : Prop where
  holds : s.Holds p
  inside : top ≤ row ∧ row < s.caps.size
  unchanged : lost row = kept ∧ ∀ i, row ≤ i → p i = lost i
  bitten : cut p top kept = lost
  takes : top = row ∨ kept < p top
  fits : length ≤ s.cap row ∧ (row = 0 ∨ length ≤ p (row - 1))
  ranked : others + s.fewer row kept = s.rank p

theorem putBack_sound {s : Shape} {lost : Array Nat} {p : Rows} {top kept row others length : Nat} {bits : ByteArray}
    (safe : Safe (rowsOf lost)) (spares : top ≠ 0 ∨ kept ≠ 0) (sound : Sound s bits)
    (h : PutBack s (rowsOf lost) p top kept row others length) :
    Sound s (putBack s lost kept row others length bits) := by
  rw [putBack]
  split
  next longer =>
    have ⟨holds, inside, unchanged, bitten, takes, fits, ranked⟩ := h
    have own : p row = kept := (unchanged.2 row (Nat.le_refl _)).trans unchanged.1
    have rank : others + s.fewer row length = s.rank (withRow p row length) := by
      have := s.rank_withRow p length inside.2
      rw [own] at this
      omega
    have holds' : s.Holds (withRow p row length) := by
      constructor <;> intro i <;> have := holds.1 i <;> have := holds.2 i <;> grind [withRow]
    have bitten' : cut (withRow p row length) top kept = rowsOf lost := by
      rw [← bitten]; funext i; grind [cut, withRow]
    have takes' : kept < withRow p row length top := by grind [withRow]
    have added := sound.add holds' ⟨top, kept, ⟨takes', spares⟩, bitten' ▸ safe⟩
    refine putBack_sound safe spares ?_ { h with fits := by omega }
    simp only [rank]
    split
    next more =>
      have under : withRow p row length (row + 1) = kept := by grind [withRow]
      have := s.fewer_le_rank (withRow p row length) more.1
      exact putBack_sound safe spares added
        ⟨holds', by omega, by grind [withRow], bitten', .inr takes', by grind [withRow], by grind⟩
    next => exact added
  next => exact sound
termination_by (s.caps.size - row, length)

def markRows (s : Shape) (lost : Array Nat) (rank : Nat) (bits : ByteArray) : (rows : Nat) → ByteArray
  | 0 => bits
  | row + 1 =>
    let kept := rowsOf lost row
    let length := if row = 0 then s.cap row else min (rowsOf lost (row - 1)) (s.cap row)
    let bits := if row ≠ 0 ∨ kept ≠ 0 then putBack s lost kept row (rank - s.fewer row kept) length bits else bits
    markRows s lost rank bits row

/-- Sets the bit of every position that has a bite to this one. -/
def mark (s : Shape) (lost : Array Nat) (bits : ByteArray) : ByteArray :=
  markRows s lost (s.rankOf lost) bits s.caps.size

theorem mark_sound {s : Shape} {lost : Array Nat} {bits : ByteArray} (sound : Sound s bits) (holds : s.holds lost)
    (safe : Safe (rowsOf lost)) : Sound s (mark s lost bits) := by
  have holds := Shape.holds_sound holds
  suffices ∀ rows ≤ s.caps.size, Sound s (markRows s lost (s.rankOf lost) bits rows) from this _ (Nat.le_refl _)
  intro rows inside
  induction rows generalizing bits with
  | zero => exact sound
  | succ row ih =>
    refine ih ?_ (by omega)
    split
    next spares =>
      have := s.fewer_le_rank (rowsOf lost) inside
      have uncut : cut (rowsOf lost) row (rowsOf lost row) = rowsOf lost := by
        funext i; have := @Falls.le _ holds.1 row i; grind [cut]
      exact putBack_sound safe spares sound
        ⟨holds, by omega, by simp, uncut, .inl rfl, by grind, by rw [s.rankOf_eq]; omega⟩
    next => exact sound

/-- The bits of a shape. Their proof is part of their type, so no other bits can come to stand here. -/
structure Wins (s : Shape) where
  bits : ByteArray
  sound : Sound s bits

def Wins.none (s : Shape) (positions : Nat) : Wins s :=
  ⟨noBits positions, fun _ _ h => by simp [not_has_noBits] at h⟩

/-- Takes in a member and its transpose, or else gives a bite from it that has no answer. -/
def Wins.take {s : Shape} (wins : Wins s) (member : Array Nat) (holds : s.holds member) : Except Bite (Wins s) :=
  match none : gap s wins.bits member [] with
  | some bite => .error bite
  | .none =>
    have safe := safe_of_no_gap wins.sound holds none
    let marked : Wins s := ⟨mark s member wins.bits, mark_sound wins.sound holds safe⟩
    if s.caps.size < rowsOf member 0 then .ok marked else
    let mirror := transpose member
    if fits : s.holds mirror then
      .ok ⟨mark s mirror marked.bits,
        mark_sound marked.sound fits (safe.mirror (transpose_mirrors (Shape.holds_sound holds).1))⟩
    else .ok marked

end Checker
