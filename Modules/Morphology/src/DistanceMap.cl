// Maurer's distance transform, with ITK's operations in ITK's order. Follows Contour.cl.
//
// A work-item takes a line along y or z, and its neighbours take the lines beside it in x. Each pixel of the line is a
// site with a height: its squared distance along the earlier axes. One walk stacks the sites that are nearest to some
// part of the line, and a second gives each pixel its distance from those.
//
// The stack is a bit for each site, since stacks of values would grow unevenly and so scatter every write.

typedef struct
{
  double spacingX;
  double spacing; // Along the line.
  int    isSquared;
  int    insideIsPositive;
} Parameters;

// The height of a pixel that has no contour in reach.
#define UNREACHED OUTPUT_HIGHEST

typedef struct
{
  global const ContourWord * contour; // The line's first word, if it runs along y.
  global const OUTPUT *      heights; // Its first pixel, if it runs along z.
  bool                       isAlongY;
  int                        x;
  int                        length;
  long                       wordStep;
  long                       pixelStep;
  Parameters                 parameters;
} Line;

typedef struct
{
  int    index;
  OUTPUT position;
  OUTPUT height;
} Site;

// The stack as it was after 32 more sites. Later ones can only take from its top.
typedef struct __attribute__((aligned(8)))
{
  uint bits;
  int  below; // The site under the first of those, or NOWHERE.
} StackWord;

typedef struct
{
  global StackWord * words;
  long               step;
} Stack;

// ITK rounds the position of a site and that of a pixel differently.
INLINE OUTPUT
SitePosition(int index, double spacing)
{
  return (OUTPUT)index * (OUTPUT)spacing;
}

INLINE OUTPUT
PixelPosition(int index, double spacing)
{
  return (OUTPUT)(index * spacing);
}

INLINE OUTPUT
SquaredDistanceInRow(int site, int x, double spacing)
{
  const OUTPUT offset = SitePosition(site, spacing) - PixelPosition(x, spacing);
  return site == NOWHERE ? UNREACHED : offset * offset;
}

INLINE OUTPUT
HeightAt(const Line * line, int index)
{
  if (!line->isAlongY)
  {
    return line->heights[index * line->pixelStep];
  }
  const ContourWord word = line->contour[index * line->wordStep];
  const int         x = line->x;
  const int         left = LastOf(word.bits & BitsUpTo(x), x, word.before);
  const int         right = FirstOf(word.bits & ~BitsUpTo(x), x, word.after);
  return fmin(SquaredDistanceInRow(left, x, line->parameters.spacingX),
              SquaredDistanceInRow(right, x, line->parameters.spacingX));
}

INLINE Site
SiteAt(const Line * line, int index)
{
  const Site site = { index,
                      SitePosition(index, line->parameters.spacing),
                      index == NOWHERE ? INFINITY : HeightAt(line, index) };
  return site;
}

// Whether every pixel is nearer to `first` or `last` than to `middle`.
INLINE bool
IsHidden(Site first, Site middle, Site last)
{
  const OUTPUT a = middle.position - first.position;
  const OUTPUT b = last.position - middle.position;
  const OUTPUT c = last.position - first.position;
  return c * middle.height - b * first.height - a * last.height - a * b * c > 0;
}

// Returns the top site's index.
INLINE int
StackSites(const Line * line, Stack stack)
{
  Site top = SiteAt(line, NOWHERE);
  Site second = top;
  Site ahead = SiteAt(line, 0);
  for (int start = 0; start < line->length; start += WORD_BITS)
  {
    StackWord open = { 0, NOWHERE };
    for (int index = start; index < min(start + WORD_BITS, line->length); ++index)
    {
      const Site site = ahead;
      ahead = SiteAt(line, min(index + 1, line->length - 1));
      if (site.height == UNREACHED)
      {
        continue;
      }
      while (second.index != NOWHERE && IsHidden(second, top, site))
      {
        top = second;
        StackWord word = open;
        if (top.index < start)
        {
          word = stack.words[top.index / WORD_BITS * stack.step];
        }
        second = SiteAt(line, LastOf(word.bits & (BitOf(top.index) - 1), top.index, word.below));
      }
      open.bits = (top.index < start ? 0 : open.bits & BitsUpTo(top.index)) | BitOf(index);
      open.below = top.index < start ? top.index : open.below;
      second = top;
      top = site;
    }
    stack.words[start / WORD_BITS * stack.step] = open;
  }
  return top.index;
}

// Clears the bits of the sites that left the stack after their word was written.
INLINE void
TrimStack(Stack stack, int length, int top)
{
  for (int column = WordCount(length) - 1; column >= 0; --column)
  {
    global StackWord * word = stack.words + column * stack.step;
    const bool         holdsTop = top >= column * WORD_BITS;
    word->bits = holdsTop ? word->bits & BitsUpTo(top) : 0;
    top = holdsTop ? word->below : top;
  }
}

// Reads a trimmed stack from the bottom.
typedef struct
{
  int  column;
  uint unread;
} Cursor;

INLINE Site
NextSite(const Line * line, Stack stack, Cursor * cursor)
{
  while (cursor->unread == 0 && cursor->column + 1 < WordCount(line->length))
  {
    cursor->unread = stack.words[++cursor->column * stack.step].bits;
  }
  const int index = FirstOf(cursor->unread, cursor->column * WORD_BITS, NOWHERE);
  cursor->unread &= cursor->unread - 1;
  return SiteAt(line, index);
}

INLINE OUTPUT
SquaredDistance(Site site, OUTPUT position)
{
  return site.height + (site.position - position) * (site.position - position);
}

INLINE OUTPUT
SignedDistance(OUTPUT squared, bool isInside, Parameters parameters)
{
  // Only the root in double is correctly rounded on every device.
  const OUTPUT magnitude = parameters.isSquared ? squared : (OUTPUT)sqrt((double)squared);
  return isInside == (bool)parameters.insideIsPositive || magnitude == UNREACHED ? magnitude : -magnitude;
}

// One of `contour` and `heights` is null.
INLINE void
MeasureLine(bool                       isAlongY,
            global const ContourWord * contour,
            global const OUTPUT *      heights,
            global const uint *        background,
            int4                       size,
            Parameters                 parameters,
            global StackWord *         stacks,
            global OUTPUT *            output)
{
  const long number = get_global_id(0);
  const long lineCount = (long)size.x * (isAlongY ? size.z : size.y);
  if (number >= lineCount)
  {
    return;
  }
  const int  x = (int)(number % size.x);
  const long firstRow = number / size.x * (isAlongY ? size.y : 1);
  const long rowStep = isAlongY ? 1 : size.y;
  const long firstWord = firstRow * WordCount(size.x) + x / WORD_BITS;
  const long firstPixel = firstRow * size.x + x;
  const Line line = {
    isAlongY ? contour + firstWord : 0, isAlongY ? 0 : heights + firstPixel, isAlongY,         x,
    isAlongY ? size.y : size.z,         rowStep * WordCount(size.x),         rowStep * size.x, parameters
  };

  const Stack stack = { stacks + number, lineCount };
  TrimStack(stack, line.length, StackSites(&line, stack));

  const bool isLastAxis = !isAlongY || size.z == 1;
  Cursor     cursor = { -1, 0 };
  Site       nearest = NextSite(&line, stack, &cursor);
  Site       next = NextSite(&line, stack, &cursor);
  for (int index = 0; index < line.length; ++index)
  {
    const bool   isInside = isLastAxis && (background[firstWord + index * line.wordStep] & BitOf(x)) == 0;
    const OUTPUT position = PixelPosition(index, parameters.spacing);
    while (SquaredDistance(next, position) < SquaredDistance(nearest, position))
    {
      nearest = next;
      next = NextSite(&line, stack, &cursor);
    }
    const OUTPUT squared = fmin(SquaredDistance(nearest, position), UNREACHED);
    output[firstPixel + index * line.pixelStep] = isLastAxis ? SignedDistance(squared, isInside, parameters) : squared;
  }
}

// Gives squared distances within each slice, or the result if there is only one.
kernel void
MeasureInSlices(global const ContourWord * restrict contour,
                global const uint * restrict background,
                int4       size,
                Parameters parameters,
                global StackWord * restrict stacks,
                global OUTPUT * restrict output)
{
  MeasureLine(true, contour, 0, background, size, parameters, stacks, output);
}

kernel void
MeasureAcrossSlices(global const OUTPUT * restrict inSlices,
                    global const uint * restrict background,
                    int4       size,
                    Parameters parameters,
                    global StackWord * restrict stacks,
                    global OUTPUT * restrict output)
{
  MeasureLine(false, 0, inSlices, background, size, parameters, stacks, output);
}
