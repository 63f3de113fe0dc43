import Checker.Claim
import Checker.Text
/-!
Reads a certificate a line at a time; docs/reference/certificates.md has the format. The tests of order and of the count
are no part of the proof. They are here so that this checker rejects all that `chomp book --check` does.
-/
namespace Checker

def mostCells := 10000

def positive (word : Word) (start := 0) (stop := word.size) (most := 2 ^ 31 - 1) : Except String Nat :=
  match numberIn word start stop most 0 with
  | 0 => throw "a word is no positive number"
  | number => pure number

def addRows (rows : Array Nat) (length : Nat) : (count : Nat) → Array Nat
  | 0 => rows
  | count + 1 => addRows (rows.push length) length count

/-- Each word is a row's length, or "length^rows". -/
def lengthsIn (words : Array Word) (first : Nat) : Except String (Array Nat) := do
  let rows ← words.foldlM (start := first) (init := .emptyWithCapacity 16) fun rows word => do
    let sign := firstWhere (· == byte '^') word 0 word.size
    let count ← if sign < word.size then positive word (sign + 1) else pure 1
    if mostCells < rows.size + count then throw "a position has over 10,000 rows"
    return addRows rows (← positive word 0 sign) count
  unless allBelow (fun i => rowsOf rows (i + 1) ≤ rowsOf rows i) rows.size do throw "this is no position"
  return rows

def expect (key : String) (words : Array Word) : Except String Unit :=
  unless 2 ≤ words.size && words[0]! == key.toUTF8 do throw s!"a line that starts with '{key}' should come here"

def versionIn (words : Array Word) : Except String Nat := do
  expect "chomp-book-certificate" words
  if 2 < words.size then throw "there is more after the version"
  let version ← positive words[1]!
  if 2 < version then throw "it is of a later version than this program reads"
  return version

def openingsIn (version : Nat) (words : Array Word) : Except String (List Bite) := do
  expect (if version = 1 then "opening" else "openings") words
  if words.size == 2 && words[1]! == "none".toUTF8 then return []
  if version = 1 then
    unless words.size == 3 do throw "an opening is a row and a column, or none"
    return [(← positive words[1]!, ← positive words[2]!)]
  let openings ← words.toList.tail.mapM fun word => do
    let comma := firstWhere (· == byte ',') word 0 word.size
    if comma = word.size then throw "each opening is a row, a comma and a column"
    return (← positive word 0 comma, ← positive word (comma + 1))
  unless (openings.zip openings.tail).all fun (a, b) => Prod.lexLt a b do
    throw "an opening does not come after the one before it"
  return openings

structure Members where
  claim : Claim
  /-- Version 1 ends with the shape itself. -/
  endsWithShape : Bool
  shape : Shape
  wins : Wins shape
  last : Array Nat := #[]
  count : Nat := 0

def Members.start (memory version : Nat) (rows : Array Nat) (openings : List Bite) : Except String Members := do
  unless openings.all fun (row, column) => Allows (rowsOf rows) (row - 1) (column - 1) do
    throw "the opening is no legal bite"
  let caps := match version, openings with
    | 1, [(row, column)] => (cutLengths rows (row - 1) (column - 1)).filter (0 < ·)
    | _, _ => rows
  if mostCells < caps.sum then throw "the members lie in a shape of over 10,000 cells"
  let table := Table.of caps
  let positions := table.fewer 0 (table.cap 0 + 1)
  if memory < positions / 8 then
    throw s!"the check would need {positions / 8000000 + 1} MB of memory, and this machine has {memory / 1000000} MB"
  if sound : table.addsUp then
    return { claim := ⟨rows.toList, openings, version = 2 ∨ openings = []⟩, endsWithShape := version = 1,
             shape := ⟨table, sound⟩, wins := .none _ positions }
  else throw "the checker has miscounted the positions"

def Members.add : Members → Array Nat → Except String Members
  | ⟨claim, endsWithShape, shape, wins, last, count⟩, member =>
    if holds : shape.holds member then
      if last.lex member then
        match wins.take member holds with
        | .ok wins => .ok ⟨claim, endsWithShape, shape, wins, member, count + 1⟩
        | .error bite => .error (unanswered bite)
      else .error "this member does not come after the one before it"
    else .error "this member cannot arise in the game"

def Members.finish (members : Members) (words : Array Word) : Except String Accepted := do
  unless words.size == 2 && (← positive words.back! (most := 2 ^ 64)) == members.count do
    throw s!"the count is wrong, as there are {members.count} members"
  if members.endsWithShape && members.last != members.shape.caps then
    throw "the last member is not the position that is claimed to be lost"
  members.wins.accept members.claim members.count

/-- What the next line should be. -/
inductive Awaited
  | format
  | position (version : Nat)
  | openings (version : Nat) (rows : Array Nat)
  | member (sofar : Members)
  | nothing (accepted : Accepted)

def Awaited.read (memory : Nat) (awaited : Awaited) (words : Array Word) : Except String Awaited := do
  match awaited with
  | .format => return .position (← versionIn words)
  | .position version => expect "position" words; return .openings version (← lengthsIn words 1)
  | .openings version rows => return .member (← Members.start memory version rows (← openingsIn version words))
  | .member sofar =>
    if words[0]! == "end".toUTF8 then return .nothing (← sofar.finish words)
    return .member (← sofar.add (← lengthsIn words 0))
  | .nothing _ => throw "there is more after the end"

/-- It refuses a certificate whose bits would take more than `memory` bytes. -/
def check (file : IO.FS.Handle) (memory : Nat) : IO (Except Fault Accepted) := ExceptT.run do
  match ← foldLines file Awaited.format (Awaited.read memory) with
  | (.nothing accepted, _) => return accepted
  | (_, lines) => throw ⟨max lines 1, "the file is cut short"⟩

end Checker
