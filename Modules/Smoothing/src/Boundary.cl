// What a kernel reads beyond its input.

// The twins of itkcl::Boundary.
#define REPEAT_EDGE 0
#define CONSTANT 1
#define PERIODIC 2

// The coordinate that is read in place of one that may lie outside [0, size).
INLINE int
Fold(int coordinate, int size, int boundary)
{
  return boundary == PERIODIC ? (coordinate % size + size) % size : clamp(coordinate, 0, size - 1);
}

INLINE bool
TakesConstant(int coordinate, int size, int boundary)
{
  return boundary == CONSTANT && (uint)coordinate >= (uint)size;
}
