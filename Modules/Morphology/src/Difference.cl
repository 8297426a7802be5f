// The formula of an element minus its second, for Transform.

typedef struct
{
  int isRange; // Of a window, which ITK's histogram gives in the input's type, and as zero if the window is empty.
} Parameters;

INLINE OUTPUT
Apply(Element element, Parameters parameters)
{
  if (parameters.isRange && element.value < element.second)
  {
    return 0;
  }
#if INPUT_IS_FLOAT
  return OUTPUT_FROM_REAL(element.value - element.second);
#else
  // As in C++, a type narrower than int does not wrap until it is cast.
  const INPUT wrapped = (INPUT_UNSIGNED)element.value - (INPUT_UNSIGNED)element.second;
  return INPUT_BYTES < 4 && !parameters.isRange ? (OUTPUT)(element.value - element.second) : (OUTPUT)wrapped;
#endif
}
