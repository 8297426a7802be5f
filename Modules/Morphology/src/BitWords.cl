// The words of a binary image, for WordDilation.cl: a bit for each of 32 pixels.

typedef uint Word;
typedef uint Lane;

typedef struct
{
  INPUT boundary;
  INPUT foreground;
  INPUT background;
  int   erodes; // An erosion dilates all that is not foreground.
} Encoding;

INLINE Lane
ToLane(INPUT value, Encoding encoding)
{
  return (value == encoding.foreground) != encoding.erodes;
}

INLINE INPUT
FromLane(Lane lane, INPUT original, Encoding encoding)
{
  const INPUT otherwise = original == encoding.foreground ? encoding.background : original;
  return lane != encoding.erodes ? encoding.foreground : otherwise;
}

INLINE Word
ToWord(const Lane * lanes)
{
  Word word = 0;
  UNROLL for (int i = 0; i < WORD_PIXELS; ++i)
  {
    word |= lanes[i] << i;
  }
  return word;
}

INLINE Lane
LaneAt(local const Word * words, uint index)
{
  return (words[index / WORD_PIXELS] >> (index % WORD_PIXELS)) & 1;
}

INLINE Word
Join(Word a, Word b)
{
  return a | b;
}

INLINE Word
JoinShifts(Word low, Word high, uint shifts)
{
  Word joined = 0;
  for (; shifts != 0; shifts &= shifts - 1)
  {
    joined |= (Word)(upsample(high, low) >> popcount(~shifts & (shifts - 1)));
  }
  return joined;
}
