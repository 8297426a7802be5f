// Lets Transform.cl call a formula that is a plain function. The host defines OPERANDS(X) as X(0, way), X(1, way) and
// so on, where the way is how that operand reaches the formula.

#define PARAMETER(number, way) way##Parameter(OPERAND##number, operand##number)
#define ARGUMENT(number, way) way##Argument(operand##number)

#define FORMULA_PARAMETERS OPERANDS(PARAMETER)
#define FORMULA_RESULT Apply(OPERANDS(ARGUMENT))

#define TableParameter(type, name) global const type * restrict name
#define TableArgument(name) name

#define ConstantParameter(type, name) type name
#define ConstantArgument(name) name

// The first two images come in packs.
#define FirstParameter TableParameter
#define FirstArgument(name) element.value
#define SecondParameter TableParameter
#define SecondArgument(name) element.second

#define PerElementParameter TableParameter
#define PerElementArgument(name) name[element.index]
#define PerPixelParameter TableParameter
#define PerPixelArgument(name) name[element.index / COMPONENTS]
#define PerComponentParameter TableParameter
#define PerComponentArgument(name) name[element.index % COMPONENTS]

#define TallyParameter(type, name) global uint * counts
#define TallyArgument(name) groupCounts
