// static_cast<OUTPUT>(x), with a defined result for a real that is out of range.
#define TO_OUTPUT(x, isReal) ((isReal) ? OUTPUT_FROM_REAL(x) : (OUTPUT)(x))
