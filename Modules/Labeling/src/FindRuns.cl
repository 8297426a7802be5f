// Packs a PixelSet into bits; see Components.h. Follows Elements.cl. The second array, if there is one, is the mask.

typedef struct
{
  INPUT lower;
  INPUT upper;
  uchar isComplement;
} Parameters;

INLINE uint
IsMember(Element element, Parameters set)
{
  const bool isWithin = set.lower <= element.value && element.value <= set.upper;
  return isWithin != (bool)set.isComplement && (!HAS_SECOND || element.second != 0);
}

// Makes the members and starts of each Word, and counts the starts. Pixels beyond the image are not members.
GROUP_KERNEL void
FindRuns(global const INPUT * restrict input,
         global const SECOND * restrict mask,
         ulong      pixelCount,
         uint       rowLength,
         Parameters set,
         ulong      wordCount,
         global uint2 * restrict bits,
         global uchar * restrict startCounts)
{
  const ulong word = get_global_id(0);
  const ulong first = 32 * word;
  if (word >= wordCount)
  {
    return;
  }

  uint members = 0;
  if (first + 32 <= pixelCount)
  {
    UNROLL for (int i = 0; i < 32 / PACK_SIZE; ++i)
    {
      const Pack pack = LoadPack(input, mask, first / PACK_SIZE + i);
      UNROLL for (int item = 0; item < PACK_SIZE; ++item)
      {
        members |= IsMember(ElementOf(&pack, 0, item), set) << (i * PACK_SIZE + item);
      }
    }
  }
  else
  {
    for (uint bit = 0; first + bit < pixelCount; ++bit)
    {
      members |= IsMember(LoadElement(input, mask, first + bit), set) << bit;
    }
  }

  const uint x = first % rowLength;
  uint       continued = members << 1 | (x != 0 && (members & 1) && IsMember(LoadElement(input, mask, first - 1), set));
  for (uint rowStart = rowLength - x; rowStart < 32; rowStart += rowLength)
  {
    continued &= ~(1u << rowStart);
  }
  bits[word] = (uint2)(members, members & ~continued);
  startCounts[word] = popcount(members & ~continued);
}
