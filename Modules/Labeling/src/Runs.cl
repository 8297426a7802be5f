// A set of pixels as runs: unbroken stretches of a row, numbered from 1 in the order of memory.

// 32 pixels that follow one another in memory, the first in the lowest bit. Laid out as a uint4.
typedef struct __attribute__((aligned(16)))
{
  uint members;
  uint starts;     // The members that begin a run.
  uint runsBefore; // How many began before these pixels.
} Word;

// The last run that began at or before that pixel: for a member, its own.
INLINE uint
RunAt(Word word, uint bit)
{
  return word.runsBefore + popcount(word.starts << (31 - bit));
}
