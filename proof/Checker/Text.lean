/-! Cuts a file into lines and words. Nothing is proved of this, and no claim rests on it. -/
namespace Checker

abbrev Word := ByteArray

def byte (c : Char) : UInt8 := c.toUInt8

/-- The first place from `start` on whose byte passes the test, or else `stop`. -/
@[specialize] def firstWhere (test : UInt8 → Bool) (bytes : ByteArray) (start stop : Nat) : Nat :=
  if start < stop ∧ !test (bytes.get! start) then firstWhere test bytes (start + 1) stop else start
termination_by stop - start

def addWords (line : ByteArray) (start stop : Nat) (words : Array Word) : Array Word :=
  if start < stop then
    let next := max start (firstWhere (fun b => b == byte ' ' || b == byte '\t') line start stop)
    addWords line (next + 1) stop (if start < next then words.push (line.extract start next) else words)
  else words
termination_by stop - start

/-- Without its comment, and without the marks that some editors put at the ends of a file. -/
def wordsOf (line : ByteArray) : Array Word :=
  let start := if line.get! 0 == 0xEF && line.get! 1 == 0xBB && line.get! 2 == 0xBF then 3 else 0
  let stop := if line.get! (line.size - 1) == 0x1A then line.size - 1 else line.size
  addWords line start (firstWhere (· == byte '#') line start stop) (.emptyWithCapacity 16)

/-- Zero if there is any other byte than a digit, or the number passes `most`. -/
def numberIn (word : Word) (start stop most sofar : Nat) : Nat :=
  if most < sofar then 0
  else if start < stop then
    let digit := word.get! start - byte '0'
    if digit < 10 then numberIn word (start + 1) stop most (10 * sofar + digit.toNat) else 0
  else sofar
termination_by stop - start

/-- In a file of UTF-16, the place of the low byte in each pair. -/
def lowByteOf (start : ByteArray) : Option Nat :=
  match start.get! 0, start.get! 1 with
  | 0xFF, 0xFE => some 0
  | 0xFE, 0xFF => some 1
  | _, _ => none

/-- A byte for each pair. All that a certificate needs is ASCII, and a byte order mark becomes a space. -/
def narrowed (pairs : ByteArray) (low : Nat) : ByteArray :=
  ⟨.ofFn (n := (pairs.size + 1) / 2) fun i =>
    match pairs.get! (2 * i + 1 - low), pairs.get! (2 * i + low) with
    | 0xFE, 0xFF => byte ' '
    | high, own => if pairs.size = 2 * i + 1 then 0 else if high == 0 then own else byte '?'⟩

structure Fault where
  line : Nat
  why : String

/-- Gives each line that has words to `step`, and returns the last state with the number of lines. -/
@[specialize] def foldLines {State : Type} (file : IO.FS.Handle) (first : State)
    (step : State → Array Word → Except String State) : ExceptT Fault IO (State × Nat) := do
  let mut (state, lines, begun, afterReturn) := (first, 0, ByteArray.empty, false)
  let mut chunk ← file.read 65536
  let low := lowByteOf chunk
  repeat
    let isLast := chunk.isEmpty
    let bytes := if isLast then (if begun.isEmpty then chunk else "\n".toUTF8) else low.elim chunk (narrowed chunk)
    let mut start := 0
    while start < bytes.size do
      if afterReturn && bytes.get! start == byte '\n' then start := start + 1
      let stop := firstWhere (fun b => b == byte '\n' || b == byte '\r' || b == 0) bytes start bytes.size
      begun := bytes.copySlice start begun begun.size (stop - start) false
      afterReturn := bytes.get! stop == byte '\r'
      start := stop + 1
      if stop < bytes.size then
        lines := lines + 1
        if bytes.get! stop == 0 then throw ⟨lines, "it holds a zero byte, so this is no text"⟩
        let words := wordsOf begun
        begun := .emptyWithCapacity 64
        unless words.isEmpty do state ← MonadExcept.ofExcept ((step state words).mapError (Fault.mk lines))
    if isLast then break
    chunk ← file.read 65536
  return (state, lines)

end Checker
