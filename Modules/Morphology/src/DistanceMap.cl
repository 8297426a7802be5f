// Maurer's distance transform, with ITK's operations in ITK's order. Follows Contour.cl and LineSegments.cl.
//
// A work-item takes a line along y or z, and its neighbours take the lines beside it in x. Each pixel of the line is a
// site with a height: its squared distance along the earlier axes. One walk stacks the sites that are nearest to some
// part of the line, and a second gives each pixel its distance from those.
//
// The stack is a bit for each site, since stacks of values would grow unevenly and so scatter every write.
//
// Where lines are few, each is cut into segments. Rounding makes both walks depend on all that came before, so a
// segment starts from a guess, and the group walks again until every guess proves right. That gives the bits of one
// long walk.

typedef struct
{
  double spacingX;
  double spacing; // Along the line.
  int    isSquared;
  int    insideIsPositive;
  int    linesPerGroup;
  int    segmentLength; // A multiple of WORD_BITS.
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
  int                        begin; // Of this work-item's segment. Both are zero if it has none.
  int                        end;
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
  int  below; // The topmost earlier site, or NOWHERE.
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

INLINE global StackWord *
WordOf(Stack stack, int index)
{
  return stack.words + (uint)index / WORD_BITS * stack.step;
}

// A stack without words is empty.
INLINE StackWord
ReadWord(Stack stack, int index)
{
  StackWord word = { 0, NOWHERE };
  if (stack.words)
  {
    word = *WordOf(stack, index);
  }
  return word;
}

// The site under one of this word's.
INLINE int
Under(StackWord word, int index)
{
  return LastOf(word.bits & (BitOf(index) - 1), index, word.below);
}

INLINE int
LastSiteOfSegment(const Line * line)
{
  int index = line->end - 1;
  while (index >= line->begin && HeightAt(line, index) == UNREACHED)
  {
    --index;
  }
  return index >= line->begin ? index : NOWHERE;
}

// What a walk over a segment found.
typedef struct
{
  int lowestTop;  // It read no word before this site's.
  int lastChange; // The end of the last word that differs from the guess, or NOWHERE.
} Outcome;

// Stacks the segment's sites on `lastBefore`. What lies under that is read from `guess`.
INLINE Outcome
StackSites(const Line * line, int lastBefore, Stack guess, Stack stack)
{
  Outcome outcome = { INT_MAX, NOWHERE };
  Site    top = SiteAt(line, lastBefore);
  Site    second = SiteAt(line, lastBefore == NOWHERE ? NOWHERE : Under(ReadWord(guess, lastBefore), lastBefore));
  Site    ahead = SiteAt(line, line->begin);
  for (int start = line->begin; start < line->end; start += WORD_BITS)
  {
    StackWord open = { 0, top.index };
    for (int index = start; index < min(start + WORD_BITS, line->end); ++index)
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
          const Stack holder = { top.index < line->begin ? guess.words : stack.words, stack.step };
          word = ReadWord(holder, top.index);
        }
        second = SiteAt(line, Under(word, top.index));
      }
      open.bits = (top.index < start ? 0 : open.bits & BitsUpTo(top.index)) | BitOf(index);
      open.below = top.index < start ? top.index : open.below;
      second = top;
      top = site;
    }
    *WordOf(stack, start) = open;
    outcome.lowestTop = min(outcome.lowestTop, open.below);
    const StackWord guessed = ReadWord(guess, start);
    if (guessed.bits != open.bits || guessed.below != open.below)
    {
      outcome.lastChange = start + WORD_BITS - 1;
    }
  }
  return outcome;
}

// Clears the bits of the sites that left the stack after their word was written. Later segments took all above `top`.
INLINE void
TrimStack(const Line * line, Stack stack, int top)
{
  for (int start = (WordCount(line->end) - 1) * WORD_BITS; start >= line->begin; start -= WORD_BITS)
  {
    global StackWord * word = WordOf(stack, start);
    word->bits &= top < start ? 0 : BitsUpTo(min(top, start + WORD_BITS - 1));
    top = min(top, word->below);
  }
}

// Returns the whole line's stack, trimmed. Each round's is the guess of the next, and makes one more segment right at
// least. `spare` is not touched if the line is one segment. Every work-item must call it.
INLINE Stack
BuildStack(const Line * line, Team team, Stack stack, Stack spare)
{
  const int lastBefore = MaximumOfEarlier(team, line->end < line->length ? LastSiteOfSegment(line) : NOWHERE);
  Stack     guess = { 0, stack.step };
  for (;;)
  {
    const Outcome outcome = StackSites(line, lastBefore, guess, stack);
    const int     lastChange = MaximumOfEarlier(team, outcome.lastChange);
    if (!IsTrueOfAny(team, lastBefore != NOWHERE && lastChange >= outcome.lowestTop))
    {
      TrimStack(line, stack, MinimumOfLater(team, outcome.lowestTop));
      barrier(CLK_GLOBAL_MEM_FENCE);
      return stack;
    }
    guess = stack;
    stack = spare;
    spare = guess;
  }
}

INLINE OUTPUT
SquaredDistance(Site site, OUTPUT position)
{
  return site.height + (site.position - position) * (site.position - position);
}

// Reads a trimmed stack upwards.
typedef struct
{
  int  column;
  uint unread;
  Site nearest;
  Site next;
} Cursor;

INLINE void
Advance(const Line * line, Stack stack, Cursor * cursor)
{
  while (cursor->unread == 0 && cursor->column + 1 < WordCount(line->length))
  {
    cursor->unread = stack.words[++cursor->column * stack.step].bits;
  }
  cursor->nearest = cursor->next;
  cursor->next = SiteAt(line, FirstOf(cursor->unread, cursor->column * WORD_BITS, NOWHERE));
  cursor->unread &= cursor->unread - 1;
}

// At a site of the stack, or for NOWHERE at its first.
INLINE Cursor
CursorAt(const Line * line, Stack stack, int index)
{
  index = max(index, 0);
  const Site none = SiteAt(line, NOWHERE);
  Cursor     cursor = { index / WORD_BITS, WordOf(stack, index)->bits & ~(BitOf(index) - 1), none, none };
  Advance(line, stack, &cursor);
  Advance(line, stack, &cursor);
  return cursor;
}

// Advances while that brings the site nearer to a pixel, and returns their squared distance.
INLINE OUTPUT
Approach(const Line * line, Stack stack, Cursor * cursor, int index)
{
  const OUTPUT position = PixelPosition(index, line->parameters.spacing);
  while (SquaredDistance(cursor->next, position) < SquaredDistance(cursor->nearest, position))
  {
    Advance(line, stack, cursor);
  }
  return fmin(SquaredDistance(cursor->nearest, position), UNREACHED);
}

// Where the walk would reach the segment if nothing were rounded: at the site that is nearest to the pixel before.
INLINE Cursor
GuessCursor(const Line * line, Stack stack)
{
  const OUTPUT position = PixelPosition(line->begin - 1, line->parameters.spacing);
  int          start = line->begin - WORD_BITS;
  while (start >= 0 && WordOf(stack, start)->bits == 0)
  {
    start -= WORD_BITS;
  }
  Site site = SiteAt(line, start < 0 ? NOWHERE : LastOf(WordOf(stack, start)->bits, start, NOWHERE));
  while (site.index != NOWHERE)
  {
    const Site under = SiteAt(line, Under(*WordOf(stack, site.index), site.index));
    if (SquaredDistance(site, position) < SquaredDistance(under, position))
    {
      break;
    }
    site = under;
  }
  Cursor cursor = CursorAt(line, stack, site.index);
  if (line->begin != 0)
  {
    Approach(line, stack, &cursor, line->begin - 1);
  }
  return cursor;
}

INLINE OUTPUT
SignedDistance(OUTPUT squared, bool isInside, Parameters parameters)
{
#if OUTPUT_BYTES == 4
  const OUTPUT magnitude = parameters.isSquared ? squared : SQRT_FLOAT(squared);
#else
  const OUTPUT magnitude = parameters.isSquared ? squared : sqrt(squared);
#endif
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
            global OUTPUT *            output,
            local int *                scratch)
{
  const Team team = { parameters.linesPerGroup, scratch };
  const int  length = isAlongY ? size.y : size.z;
  const long lineCount = (long)size.x * (isAlongY ? size.z : size.y);
  const long wanted = (long)get_group_id(0) * team.linesPerGroup + (int)get_local_id(0) % team.linesPerGroup;
  const int  begin = (int)get_local_id(0) / team.linesPerGroup * parameters.segmentLength;
  const bool hasWork = wanted < lineCount && begin < length;

  const long number = min(wanted, lineCount - 1);
  const int  x = (int)(number % size.x);
  const long firstRow = number / size.x * (isAlongY ? size.y : 1);
  const long rowStep = isAlongY ? 1 : size.y;
  const long firstWord = firstRow * WordCount(size.x) + x / WORD_BITS;
  const long firstPixel = firstRow * size.x + x;
  const Line line = { isAlongY ? contour + firstWord : 0,
                      isAlongY ? 0 : heights + firstPixel,
                      isAlongY,
                      x,
                      length,
                      hasWork ? begin : 0,
                      hasWork ? min(begin + parameters.segmentLength, length) : 0,
                      rowStep * WordCount(size.x),
                      rowStep * size.x,
                      parameters };

  const Stack first = { stacks + number, lineCount };
  const Stack spare = { first.words + lineCount * WordCount(length), lineCount };
  const Stack stack = BuildStack(&line, team, first, spare);

  const bool isLastAxis = !isAlongY || size.z == 1;
  for (Cursor cursor = GuessCursor(&line, stack);;)
  {
    const int guess = cursor.nearest.index;
    for (int index = line.begin; index < line.end; ++index)
    {
      const bool   isInside = isLastAxis && (background[firstWord + index * line.wordStep] & BitOf(x)) == 0;
      const OUTPUT squared = Approach(&line, stack, &cursor, index);
      output[firstPixel + index * line.pixelStep] =
        isLastAxis ? SignedDistance(squared, isInside, parameters) : squared;
    }
    const int reached = MaximumOfEarlier(team, cursor.nearest.index);
    if (!IsTrueOfAny(team, line.begin != 0 && reached != guess))
    {
      return;
    }
    cursor = CursorAt(&line, stack, reached);
  }
}

// Gives squared distances within each slice, or the result if there is only one.
kernel void
MeasureInSlices(global const ContourWord * restrict contour,
                global const uint * restrict background,
                int4               size,
                Parameters         parameters,
                global StackWord * stacks,
                global OUTPUT * restrict output)
{
  local int scratch[GROUP_SIZE];
  MeasureLine(true, contour, 0, background, size, parameters, stacks, output, scratch);
}

kernel void
MeasureAcrossSlices(global const OUTPUT * restrict inSlices,
                    global const uint * restrict background,
                    int4               size,
                    Parameters         parameters,
                    global StackWord * stacks,
                    global OUTPUT * restrict output)
{
  local int scratch[GROUP_SIZE];
  MeasureLine(false, 0, inSlices, background, size, parameters, stacks, output, scratch);
}
