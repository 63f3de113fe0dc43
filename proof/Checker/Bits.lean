/-! A set of numbers, with a bit for each. -/
namespace Checker

@[inline] def bitOf (n : Nat) : UInt8 := 1 <<< (n % 8).toUInt8

@[inline] def has (bits : ByteArray) (n : Nat) : Bool := bits.get! (n / 8) &&& bitOf n != 0

@[inline] def add (bits : ByteArray) (n : Nat) : ByteArray := bits.set! (n / 8) (bits.get! (n / 8) ||| bitOf n)

def addZeros (bits : ByteArray) : (count : Nat) → ByteArray
  | 0 => bits
  | count + 1 => addZeros (bits.push 0) count

/-- With room for the numbers below `size`. -/
def noBits (size : Nat) : ByteArray := addZeros (.emptyWithCapacity (size / 8 + 1)) (size / 8 + 1)

theorem get_eq (bits : ByteArray) (i : Nat) : bits.get! i = bits.data[i]?.getD 0 := by
  cases bits
  simp [ByteArray.get!, Array.getElem!_eq_getD]
  rfl

theorem not_has_noBits (size n : Nat) : has (noBits size) n = false := by
  have zeros (bits : ByteArray) (count : Nat) (h : ∀ i, bits.get! i = 0) :
      ∀ i, (addZeros bits count).get! i = 0 := by
    fun_induction addZeros with
    | case1 => exact h
    | case2 bits count ih => exact ih fun i => by have := h i; simp only [get_eq, ByteArray.data_push] at *; grind
  simp [has, noBits, zeros _ _ (fun i => show (ByteArray.emptyWithCapacity _).get! i = 0 from rfl)]

theorem bits_differ {m n : Nat} (h : m % 8 ≠ n % 8) : bitOf m &&& bitOf n = 0 := by
  have all : ∀ i < 8, ∀ j < 8, i ≠ j → (1 : UInt8) <<< i.toUInt8 &&& (1 : UInt8) <<< j.toUInt8 = 0 := by decide
  exact all _ (Nat.mod_lt _ (by omega)) _ (Nat.mod_lt _ (by omega)) h

theorem has_add {bits : ByteArray} {m n : Nat} (h : has (add bits m) n) : has bits n ∨ n = m := by
  have set (i j : Nat) (byte : UInt8) : (bits.set! i byte).get! j = bits.get! j ∨
      i = j ∧ (bits.set! i byte).get! j = byte := by
    cases bits
    simp only [get_eq, ByteArray.set!]
    grind
  unfold has add at *
  rcases set (m / 8) (n / 8) (bits.get! (m / 8) ||| bitOf m) with same | ⟨byte, new⟩
  · exact .inl (same ▸ h)
  · by_cases bit : m % 8 = n % 8
    · omega
    · have spread (a b c : UInt8) : (a ||| b) &&& c = (a &&& c) ||| (b &&& c) :=
        UInt8.toBitVec_inj.1 (by simp [BitVec.and_or_distrib_right])
      rw [new, spread, bits_differ bit, byte] at h
      exact .inl (by simpa using h)

end Checker
