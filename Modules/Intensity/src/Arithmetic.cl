// The operation on two operands whose macro is defined. OpenCL C promotes scalars as C++ does.

#define IS_REAL (OPERAND0_IS_FLOAT || OPERAND1_IS_FLOAT)
#define IS_DOUBLE(type) (type##_IS_FLOAT && type##_BYTES == 8)

// ITK takes a real within a tenth of epsilon for zero.
#if IS_DOUBLE(OPERAND1)
#  define IS_ZERO(b) (fabs(b) <= 0.1 * DBL_EPSILON)
#elif OPERAND1_IS_FLOAT
#  define IS_ZERO(b) (fabs(b) <= 0.1f * FLT_EPSILON)
#else
#  define IS_ZERO(b) ((b) == 0)
#endif

#if IS_REAL && !IS_DOUBLE(OPERAND0) && !IS_DOUBLE(OPERAND1)
#  define QUOTIENT(a, b) DIVIDE_FLOATS(a, b)
#elif !IS_REAL && OPERAND0_IS_SIGNED && OPERAND1_IS_SIGNED && OPERAND0_BYTES >= 4
// A processor traps if the lowest integer is divided by -1.
#  define QUOTIENT(a, b) ((b) == -1 ? (a) * (b) : (a) / (b))
#else
#  define QUOTIENT(a, b) ((a) / (b))
#endif

INLINE OUTPUT
Apply(OPERAND0 a, OPERAND1 b)
{
#if defined(ADD)
  return TO_OUTPUT(a + b, IS_REAL);
#elif defined(SUBTRACT)
  return TO_OUTPUT(a - b, IS_REAL);
#elif defined(MULTIPLY)
  return TO_OUTPUT(a * b, IS_REAL);
#elif defined(DIVIDE)
  return IS_ZERO(b) ? OUTPUT_HIGHEST : TO_OUTPUT(QUOTIENT(a, b), IS_REAL);
#elif defined(MAXIMUM)
  return a > b ? TO_OUTPUT(a, OPERAND0_IS_FLOAT) : TO_OUTPUT(b, OPERAND1_IS_FLOAT);
#elif defined(MINIMUM)
  return TO_OUTPUT(a < b ? a : b, IS_REAL);
#elif defined(AND)
  return (OUTPUT)(a & b);
#elif defined(OR)
  return (OUTPUT)(a | b);
#endif
}
