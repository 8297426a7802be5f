// The words of a greyscale image, for WordDilation.cl: the keys of eight pixels in 16 bits each, or of four wider ones.
// Follows Key.cl and Pairwise.cl.

#if INPUT_BYTES <= 2
typedef uint4  Word;
typedef ushort Lane;
#else
typedef JOIN(INPUT_UNSIGNED, 4) Word;
typedef Key Lane;
#endif

typedef struct
{
  INPUT boundary;
  INPUT weakest; // The result where no pixel is stronger.
  int   erodes;  // An erosion dilates the inverted keys.
} Encoding;

INLINE Key
Inversion(Encoding encoding)
{
  return encoding.erodes ? KEY_HIGHEST : 0;
}

// A NaN gets the lane that every other beats.
INLINE Lane
ToLane(INPUT value, Encoding encoding)
{
  return value != value ? 0 : (Key)(ToKey(value) ^ Inversion(encoding));
}

INLINE INPUT
FromLane(Lane lane, INPUT original, Encoding encoding)
{
  return FromKey((INPUT_IS_FLOAT ? max(lane, ToLane(encoding.weakest, encoding)) : lane) ^ Inversion(encoding));
}

INLINE Word
ToWord(const Lane * lanes)
{
#if INPUT_BYTES <= 2
  return (Word)(upsample(lanes[1], lanes[0]),
                upsample(lanes[3], lanes[2]),
                upsample(lanes[5], lanes[4]),
                upsample(lanes[7], lanes[6]));
#else
  return (Word)(lanes[0], lanes[1], lanes[2], lanes[3]);
#endif
}

INLINE Lane
LaneAt(local const Word * words, uint index)
{
  return ((local const Lane *)words)[index];
}

INLINE Word
Join(Word a, Word b)
{
#if INPUT_BYTES <= 2
  return (Word)(PairwiseMax(a.x, b.x), PairwiseMax(a.y, b.y), PairwiseMax(a.z, b.z), PairwiseMax(a.w, b.w));
#else
  return max(a, b);
#endif
}

INLINE Word
JoinShifts(Word low, Word high, uint shifts)
{
  Word joined = 0;
  UNROLL for (int component = 0; component < 4; ++component)
  {
    const Word next = (Word)(low.yzw, high.x);
    if (shifts & 1)
    {
      joined = Join(joined, low);
    }
#if INPUT_BYTES <= 2
    if (shifts & 2)
    {
      joined = Join(joined, as_uint4((ushort8)(as_ushort8(low).s1234, as_ushort8(next).s3456)));
    }
#endif
    low = next;
    high = high.yzwx;
    shifts >>= WORD_PIXELS / 4;
  }
  return joined;
}
