import Checker.Wins
/-! What a certificate claims, and the test that the claim follows once all members are taken in. -/
namespace Checker

structure Claim where
  rows : List Nat
  /-- These bites win. -/
  openings : List Bite
  /-- All others lose. -/
  complete : Bool

def Opens (p : Rows) : Bite → Prop
  | (row + 1, kept + 1) => Allows p row kept ∧ Safe (cut p row kept)
  | _ => False

def Claim.Follows (claim : Claim) : Prop :=
  (∀ bite ∈ claim.openings, Opens (rowsOf claim.rows.toArray) bite) ∧
  (claim.complete → ∀ row kept, Covered (rowsOf claim.rows.toArray) claim.openings row kept)

/-- The checker's answer where it accepts. One cannot be made without its proof. -/
structure Accepted extends Claim where
  members : Nat
  follows : toClaim.Follows

def nameOf (bite : Bite) : String := s!"({bite.1},{bite.2})"

def unanswered (bite : Bite) : String := s!"no earlier member answers the bite {nameOf bite}"

variable {s : Shape}

def Wins.flawIn (wins : Wins s) (lengths : Array Nat) (spared : List Bite) : Option String :=
  if s.holds lengths then (gap s wins.bits lengths spared).map unanswered else "this position cannot arise"

theorem Wins.covered {wins : Wins s} {lengths : Array Nat} {spared : List Bite}
    (h : wins.flawIn lengths spared = .none) (row kept : Nat) : Covered (rowsOf lengths) spared row kept := by
  unfold flawIn at h
  split at h
  next holds => exact gap_sound wins.sound holds (by simpa using h) row kept
  next => contradiction

def Wins.flawInOpening (wins : Wins s) (lengths : Array Nat) : Bite → Option String
  | bite@(row + 1, kept + 1) =>
    if Allows (rowsOf lengths) row kept
    then (wins.flawIn (cutLengths lengths row kept) []).map (s!"after the opening {nameOf bite}, {·}")
    else "the opening is no legal bite"
  | _ => "the opening is no legal bite"

theorem Wins.opens {wins : Wins s} {lengths : Array Nat} {bite : Bite} (h : wins.flawInOpening lengths bite = .none) :
    Opens (rowsOf lengths) bite := by
  unfold flawInOpening at h
  split at h <;> try contradiction
  split at h <;> try contradiction
  next allowed =>
    refine ⟨allowed, rowsOf_cutLengths .. ▸ .of_answered fun row kept allowed => ?_⟩
    exact wins.covered (spared := []) (by simpa using h) row kept allowed (by simp)

def Wins.accept (wins : Wins s) (claim : Claim) (members : Nat) : Except String Accepted :=
  match opened : claim.openings.findSome? (wins.flawInOpening claim.rows.toArray),
    others : if claim.complete then wins.flawIn claim.rows.toArray claim.openings else .none with
  | some flaw, _ | _, some flaw => .error flaw
  | .none, .none => .ok ⟨claim, members, fun bite own => wins.opens (List.findSome?_eq_none_iff.1 opened bite own),
      fun complete => wins.covered (by simpa [complete] using others)⟩

end Checker
