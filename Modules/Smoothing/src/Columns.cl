// A work-item computes a column of the image: a block of BLOCK_X by BLOCK_Y pixels in each of some consecutive slices.
// It keeps the block and its neighbours in a window, which moves along the column. Follows Stencil.cl.
//
// The slices of a 2D image are its rows, so its y is the window's z. A position is relative to the block's first
// pixel, and must be a constant once loops are unrolled, or the window leaves the registers.

#define LAST_AXIS (DIMENSION - 1)
#define MARGIN_Y (DIMENSION - 2)
#define WINDOW_X (BLOCK_X + 2)
#define WINDOW_Y (BLOCK_Y + 2 * MARGIN_Y)
#define BLOCK_PIXELS (BLOCK_X * BLOCK_Y)

#define FOR_AXES(axis) UNROLL for (int axis = 0; axis < DIMENSION; ++axis)
#define FOR_BLOCK(pixel) UNROLL for (int pixel = 0; pixel < BLOCK_PIXELS; ++pixel)
#define FOR_SLICE(cell) UNROLL for (int cell = 0; cell < WINDOW_X * WINDOW_Y; ++cell)

// The twin of itkcl::ColumnLaunch::Layout.
typedef struct
{
  int4 imageSize;
  int4 columnSize;
  int4 columnCount;
} Columns;

typedef struct
{
  int3 imageSize;
  int3 first;
  int  endZ; // No more than first.z for a work-item that has no column.
} Column;

// Beyond the image, its edge repeats.
typedef struct
{
  PIXEL                slices[3][WINDOW_X * WINDOW_Y];
  global const PIXEL * source; // Of the next slice to load.
} Window;

INLINE Column
OwnColumn(Columns columns)
{
  const int3   first = Unflatten(get_global_id(0), columns.columnCount.xyz) * columns.columnSize.xyz;
  const Column column = { columns.imageSize.xyz, first, min(first.z + columns.columnSize.z, columns.imageSize.z) };
  return column;
}

// The step to the next pixel along one of the image's axes.
INLINE int3
Unit(int axis)
{
  return (int3)(axis == 0, axis != 0 && axis != LAST_AXIS, axis == LAST_AXIS);
}

INLINE int3
PositionOf(int pixel)
{
  return (int3)(pixel % BLOCK_X, pixel / BLOCK_X, 0);
}

INLINE PIXEL
At(const Window * window, int3 position)
{
  return window->slices[position.z + 1][(position.y + MARGIN_Y) * WINDOW_X + position.x + 1];
}

// Of the pixel nearest to a position, in any slice.
INLINE uint
OffsetInSlice(Column column, int3 position)
{
  const int2 nearest = clamp(column.first.xy + position.xy, (int2)(0), column.imageSize.xy - 1);
  return nearest.y * column.imageSize.x + nearest.x;
}

INLINE long
SliceStart(Column column, int z)
{
  return (long)z * (column.imageSize.x * column.imageSize.y);
}

// Moves the window from slice z - 1 to slice z.
INLINE void
Slide(Window * window, Column column, int z)
{
  FOR_SLICE(cell)
  {
    window->slices[0][cell] = window->slices[1][cell];
    window->slices[1][cell] = window->slices[2][cell];
    window->slices[2][cell] =
      window->source[OffsetInSlice(column, (int3)(cell % WINDOW_X - 1, cell / WINDOW_X - MARGIN_Y, 0))];
  }
  window->source += z + 1 >= 0 && z + 2 < column.imageSize.z ? SliceStart(column, 1) : 0;
}

// A window at the slice before the column's first. It lacks the slice before that.
INLINE Window
OpenWindow(global const PIXEL * restrict image, Column column)
{
  Window window = { { { 0 } }, image + SliceStart(column, clamp(column.first.z - 1, 0, column.imageSize.z - 1)) };
  Slide(&window, column, column.first.z - 2);
  Slide(&window, column, column.first.z - 1);
  return window;
}

// Blocks overhang the image.
INLINE bool
IsInImage(Column column, int3 position)
{
  return column.first.x + position.x < column.imageSize.x && column.first.y + position.y < column.imageSize.y;
}

INLINE long
IndexInImage(Column column, int3 position, int z)
{
  return SliceStart(column, z) + OffsetInSlice(column, position);
}

// In the pixel's type, which is how ITK subtracts.
INLINE PIXEL
CentralDifference(const Window * window, int3 position, int axis)
{
  return At(window, position + Unit(axis)) - At(window, position - Unit(axis));
}

INLINE PIXEL
ForwardDifference(const Window * window, int3 position, int axis)
{
  return At(window, position + Unit(axis)) - At(window, position);
}
