// Maps INPUT to unsigned integers of the same size and order, so that one algorithm orders every type.
// The order is total: -0 precedes +0, and a NaN lies beyond the infinity of its sign.

typedef INPUT_UNSIGNED Key;

#define KEY_SIGN ((Key)((Key)1 << (8 * INPUT_BYTES - 1)))
#define KEY_HIGHEST ((Key)~(Key)0)

INLINE Key
ToKey(INPUT value)
{
  const Key bits = JOIN(as_, INPUT_UNSIGNED)(value);
  return INPUT_IS_FLOAT && (bits & KEY_SIGN) ? ~bits : bits ^ (INPUT_IS_SIGNED ? KEY_SIGN : 0);
}

INLINE INPUT
FromKey(Key key)
{
  const Key bits = INPUT_IS_FLOAT && !(key & KEY_SIGN) ? ~key : key ^ (INPUT_IS_SIGNED ? KEY_SIGN : 0);
  return JOIN(as_, INPUT)(bits);
}
