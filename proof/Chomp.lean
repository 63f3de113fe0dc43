import Checker.Cells
import Checker.Certificate
/-!
The rules of Chomp, the theorem that a claim which the checker accepts is true, and the program that prints that claim.
Lean checks the proofs, here and in `Checker/`, so you need read only the definitions and statements of this file.
-/

/-! ## The rules -/

/-- A row and a column, counted from 1. The poison is (1,1). -/
abbrev Cell := Nat × Nat

/-- The set of cells that are left. -/
abbrev Position := Cell → Prop

/-- The position whose rows have these lengths, from the top. -/
def board (rows : List Nat) : Position :=
  fun (row, column) => 1 ≤ row ∧ 1 ≤ column ∧ column ≤ rows.getD (row - 1) 0

/-- A bite takes a cell, and all that are below and right of it. -/
def after (p : Position) (bite : Cell) : Position :=
  fun cell => p cell ∧ ¬(bite.1 ≤ cell.1 ∧ bite.2 ≤ cell.2)

/-- Nobody takes the poison by choice: a player who has no other cell to take has lost. -/
def Legal (p : Position) (bite : Cell) : Prop := p bite ∧ bite ≠ (1, 1)

mutual
/-- The player to move wins if some bite leaves a lost position. -/
inductive Won : Position → Prop
  | by_bite {p : Position} (bite : Cell) : Legal p bite → Lost (after p bite) → Won p

/-- The player to move loses if every bite leaves a won position. -/
inductive Lost : Position → Prop
  | by_every_bite {p : Position} : (∀ bite, Legal p bite → Won (after p bite)) → Lost p
end

theorem not_won_and_lost {p : Position} (won : Won p) : ¬Lost p :=
  won.rec (motive_1 := fun p _ => ¬Lost p) (motive_2 := fun p _ => ¬Won p)
    (fun bite legal _ ih ⟨every⟩ => ih (every bite legal)) (fun _ ih ⟨bite, legal, lost⟩ => ih bite legal lost)

/-! ## The theorem -/

/-- Each of the openings wins. If the list is complete, every other bite loses. -/
def Holds (rows : List Nat) (openings : List Cell) (complete : Bool) : Prop :=
  (∀ bite ∈ openings, Legal (board rows) bite ∧ Lost (after (board rows) bite)) ∧
  (complete → ∀ bite, Legal (board rows) bite → bite ∉ openings → Won (after (board rows) bite))

/-- The checker accepts by returning a value of the type `Accepted`. The claim in any such value is true. -/
theorem accepted_holds (a : Checker.Accepted) : Holds a.rows a.openings a.complete :=
  a.follows.by_the_rules .by_bite .by_every_bite

/-! ## The program -/

def inWords (a : Checker.Accepted) : String :=
  let name := match a.rows.eraseDups with
    | [length] => s!"{a.rows.length}x{length}"
    | _ => ",".intercalate (a.rows.map toString)
  let bites := " ".intercalate (a.openings.map fun (row, column) => s!"({row},{column})")
  if a.openings.isEmpty && a.complete then s!"{name} is lost for the player to move"
  else s!"{name} is won by the {if a.openings.length = 1 then "bite" else "bites"} {bites}" ++
    if a.complete then ", and by no other" else ""

def main : List String → IO UInt32
  | [path, memory] => do
    match ← Checker.check (← IO.FS.Handle.mk path .read) memory.toNat! with
    | .ok accepted => IO.println s!"Proved: {inWords accepted}.\nMembers: {accepted.members}."; return 0
    | .error fault => IO.eprintln s!"Not accepted: {path}, line {fault.line}: {fault.why}"; return 4
  | _ => do IO.eprintln "usage: verify FILE BYTES_OF_MEMORY"; return 2

/-! The build fails if the theorem or the program rests on anything but Lean's three standard axioms. -/

/-- info: 'accepted_holds' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms accepted_holds

/-- info: 'main' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms main
