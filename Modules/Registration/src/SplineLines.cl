// An array as lines along one axis, for a kernel that changes their length. A block is `stride` interleaved lines.

typedef struct
{
  long stride;
  long blocks;
  int  inputLength;
  int  outputLength;
} SplineLines;

typedef struct
{
  long block; // May be past the last.
  long position;
  long line; // In its block.
} Place;

// This work-item's output. Neighbouring work-items have neighbouring outputs, whatever the axis.
INLINE Place
OwnPlace(SplineLines lines)
{
  const ulong row = get_global_id(0) / (ulong)lines.stride;
  const ulong block = row / (uint)lines.outputLength;
  const Place place = { block, row - block * lines.outputLength, get_global_id(0) - row * lines.stride };
  return place;
}

INLINE long
IndexIn(SplineLines lines, long length, long block, long position, long line)
{
  return (block * length + position) * lines.stride + line;
}
