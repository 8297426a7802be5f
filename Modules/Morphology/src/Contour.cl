// Finds the contour of an image's objects as bits, in a form that gives any pixel the nearest contour pixels of its row
// in one read. A word is 32 pixels of a row, the first in its lowest bit; every row starts a new word.

#define WORD_BITS 32
#define NOWHERE (-1)

typedef struct __attribute__((aligned(16)))
{
  uint bits;
  int  before; // The x of the row's last contour pixel in an earlier word, or NOWHERE.
  int  after;  // The same for the first in a later word.
} ContourWord;

INLINE int
WordCount(int pixels)
{
  return (pixels + WORD_BITS - 1) / WORD_BITS;
}

INLINE uint
BitOf(int x)
{
  return 1U << (x & (WORD_BITS - 1));
}

// The bit of x, and the lower ones.
INLINE uint
BitsUpTo(int x)
{
  return 2 * BitOf(x) - 1;
}

// The last of `bits`, which belong to the word of x; `otherwise` if there is none.
INLINE int
LastOf(uint bits, int x, int otherwise)
{
  return bits != 0 ? (x | (WORD_BITS - 1)) - (int)clz(bits) : otherwise;
}

INLINE int
FirstOf(uint bits, int x, int otherwise)
{
  return LastOf(bits & -bits, x, otherwise);
}

// A work-item for each word. Bits beyond a row's end are clear.
kernel void
PackBackground(global const INPUT * restrict input,
               INPUT value,
               int4  size,
               long  words,
               global uint * restrict background)
{
  const long word = get_global_id(0);
  if (word >= words)
  {
    return;
  }
  const long           row = word / WordCount(size.x);
  const int            x = (int)(word - row * WordCount(size.x)) * WORD_BITS;
  global const INPUT * pixels = input + row * size.x + x;
  uint                 bits = 0;
  UNROLL for (int i = 0; i < WORD_BITS; ++i)
  {
    bits |= x + i < size.x && pixels[i] == value ? BitOf(i) : 0;
  }
  background[word] = bits;
}

// A work-item for each word. What lies outside the image is not background.
kernel void
FindContour(global const uint * restrict background, int4 size, long words, global ContourWord * restrict contour)
{
  const long word = get_global_id(0);
  if (word >= words)
  {
    return;
  }
  const int  rowWords = WordCount(size.x);
  const long row = word / rowWords;
  const int  column = (int)(word - row * rowWords);
  const int  z = (int)(row / size.y);
  const int  y = (int)(row - (long)z * size.y);
  const bool endsRow = column == rowWords - 1;

  uint touching = 0;
  UNROLL for (int i = 0; i < 9; ++i)
  {
    const long nearRow = (long)clamp(z + i / 3 - 1, 0, size.z - 1) * size.y + clamp(y + i % 3 - 1, 0, size.y - 1);
    global const uint * near = background + nearRow * rowWords + column;
    touching |= near[0] | near[0] << 1 | near[0] >> 1;
    touching |= (column == 0 ? 0 : near[-1] >> (WORD_BITS - 1)) | (endsRow ? 0 : near[1] << (WORD_BITS - 1));
  }
  contour[word].bits = touching & ~background[word] & (endsRow ? BitsUpTo(size.x - 1) : ~0U);
}

// A work-item for each row.
kernel void
LinkContour(global ContourWord * contour, int4 size, long rows)
{
  const long row = get_global_id(0);
  if (row >= rows)
  {
    return;
  }
  const int            rowWords = WordCount(size.x);
  global ContourWord * words = contour + row * rowWords;
  for (int column = 0, last = NOWHERE; column < rowWords; ++column)
  {
    words[column].before = last;
    last = LastOf(words[column].bits, column * WORD_BITS, last);
  }
  for (int column = rowWords - 1, first = NOWHERE; column >= 0; --column)
  {
    words[column].after = first;
    first = FirstOf(words[column].bits, column * WORD_BITS, first);
  }
}
