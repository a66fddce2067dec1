; Wide multiplication and division. The compiler makes a copy of each function for every width that
; a program needs, and replaces each name in capitals with a number of bits.

; Adds one shifted row for each word of the multiplier, until none is left.
define weak iWIDE @__tvm_multiply_iWIDE(iWIDE %a, iWIDE %b) {
entry:
  br label %row
row:
  %sum = phi iWIDE [ 0, %entry ], [ %next_sum, %row ]
  %shifted = phi iWIDE [ %a, %entry ], [ %next_shifted, %row ]
  %rest = phi iWIDE [ %b, %entry ], [ %next_rest, %row ]
  %word = trunc iWIDE %rest to iWORD
  %factor = zext iWORD %word to iWIDE
  %product = mul iWIDE %shifted, %factor
  %next_sum = add iWIDE %sum, %product
  %next_shifted = shl iWIDE %shifted, WORD_BITS
  %next_rest = lshr iWIDE %rest, WORD_BITS
  %more = icmp ne iWIDE %next_rest, 0
  br i1 %more, label %row, label %done
done:
  ret iWIDE %next_sum
}

; Gives the quotient and the remainder: by the machine's division if the dividend fits a word, half
; a word at a time if the divisor fits in that, else one bit at a time from the divisor's highest
; place. A divisor of zero takes the first way, and traps.
define weak { iWIDE, iWIDE } @__tvm_divide_iWIDE(iWIDE %a, iWIDE %b) {
entry:
  %smaller = icmp ult iWIDE %a, %b
  br i1 %smaller, label %done, label %choose
choose:
  %high = lshr iWIDE %a, WORD_BITS
  %fits = icmp eq iWIDE %high, 0
  %by_zero = icmp eq iWIDE %b, 0
  %narrow = or i1 %fits, %by_zero
  br i1 %narrow, label %word, label %long
long:
  %divisor_high = lshr iWIDE %b, HALF_BITS
  %short = icmp eq iWIDE %divisor_high, 0
  %short_b = trunc iWIDE %b to iWORD
  br i1 %short, label %half, label %align
half:
  %bits_left = phi i32 [ WIDE, %long ], [ %fewer_bits, %half ]
  %digits = phi iWIDE [ %a, %long ], [ %next_digits, %half ]
  %carried = phi iWORD [ 0, %long ], [ %next_carried, %half ]
  %top = lshr iWIDE %digits, TOP_HALF
  %top_word = trunc iWIDE %top to iWORD
  %raised = shl iWORD %carried, HALF_BITS
  %part = or iWORD %raised, %top_word
  %part_quotient = udiv iWORD %part, %short_b
  %part_taken = mul iWORD %part_quotient, %short_b
  %next_carried = sub iWORD %part, %part_taken
  %moved = shl iWIDE %digits, HALF_BITS
  %new_digit = zext iWORD %part_quotient to iWIDE
  %next_digits = or iWIDE %moved, %new_digit
  %short_remainder = zext iWORD %next_carried to iWIDE
  %fewer_bits = sub i32 %bits_left, HALF_BITS
  %more_halves = icmp ne i32 %fewer_bits, 0
  br i1 %more_halves, label %half, label %done
word:
  %low_a = trunc iWIDE %a to iWORD
  %low_b = trunc iWIDE %b to iWORD
  %low_quotient = udiv iWORD %low_a, %low_b
  %taken = mul iWORD %low_quotient, %low_b
  %low_remainder = sub iWORD %low_a, %taken
  %word_quotient = zext iWORD %low_quotient to iWIDE
  %word_remainder = zext iWORD %low_remainder to iWIDE
  br label %done
align:
  %zeros_a = call iWIDE @llvm.ctlz.iWIDE(iWIDE %a, i1 false)
  %zeros_b = call iWIDE @llvm.ctlz.iWIDE(iWIDE %b, i1 false)
  %distance = sub iWIDE %zeros_b, %zeros_a
  %places = trunc iWIDE %distance to i32
  %aligned = shl iWIDE %b, %distance
  br label %bit
bit:
  %left = phi i32 [ %places, %align ], [ %fewer, %bit ]
  %divisor = phi iWIDE [ %aligned, %align ], [ %halved, %bit ]
  %so_far = phi iWIDE [ 0, %align ], [ %next_quotient, %bit ]
  %rest = phi iWIDE [ %a, %align ], [ %next_rest, %bit ]
  %goes = icmp uge iWIDE %rest, %divisor
  %less = sub iWIDE %rest, %divisor
  %next_rest = select i1 %goes, iWIDE %less, iWIDE %rest
  %doubled = shl iWIDE %so_far, 1
  %digit = zext i1 %goes to iWIDE
  %next_quotient = or iWIDE %doubled, %digit
  %halved = lshr iWIDE %divisor, 1
  %fewer = sub i32 %left, 1
  %more = icmp sge i32 %fewer, 0
  br i1 %more, label %bit, label %done
done:
  %quotient = phi iWIDE [ 0, %entry ], [ %word_quotient, %word ], [ %next_digits, %half ], [ %next_quotient, %bit ]
  %remainder = phi iWIDE [ %a, %entry ], [ %word_remainder, %word ], [ %short_remainder, %half ], [ %next_rest, %bit ]
  %first = insertvalue { iWIDE, iWIDE } poison, iWIDE %quotient, 0
  %both = insertvalue { iWIDE, iWIDE } %first, iWIDE %remainder, 1
  ret { iWIDE, iWIDE } %both
}
