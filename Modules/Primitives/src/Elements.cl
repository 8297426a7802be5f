// Reads an array of INPUT, and if HAS_SECOND an array of SECOND beside it, in packs of PACK_SIZE elements: 16 bytes of
// the widest type in use. The primitives see their input through this file.

typedef struct
{
  INPUT  value;
  SECOND second; // Zero if there is no second array.
  ulong  index;
} Element;

#define PACK_OF(type)             \
  union                           \
  {                               \
    JOIN(type, PACK_SIZE) vector; \
    type items[PACK_SIZE];        \
  }

typedef struct
{
  PACK_OF(INPUT) values;
  PACK_OF(SECOND) seconds;
} Pack;

INLINE Element
LoadElement(global const INPUT * restrict input, global const SECOND * restrict second, ulong index)
{
  const Element element = { input[index], HAS_SECOND ? second[index] : 0, index };
  return element;
}

INLINE Pack
LoadPack(global const INPUT * restrict input, global const SECOND * restrict second, ulong packIndex)
{
  Pack pack;
  pack.values.vector = ((global const JOIN(INPUT, PACK_SIZE) *)input)[packIndex];
#if HAS_SECOND
  pack.seconds.vector = ((global const JOIN(SECOND, PACK_SIZE) *)second)[packIndex];
#else
  pack.seconds.vector = 0;
#endif
  return pack;
}

INLINE Element
ElementOf(const Pack * pack, ulong packIndex, int item)
{
  const Element element = { pack->values.items[item], pack->seconds.items[item], packIndex * PACK_SIZE + item };
  return element;
}
