// What TimeStep.cl and its formula share. Follows Columns.cl.

// The twin of EquationOf() in TimeStep.cxx.
typedef struct
{
  double scales[3]; // The reciprocals of the spacing.
  double timeStep;
  double conductance;
  double meanSquaredGradient;
  double decay; // Set by Prepare(): the binary logarithm of a face's conductivity, per squared gradient.
} Equation;

// Completes the equation. `meanSquaredGradient`, unless it is null, replaces the equation's own.
INLINE void
Prepare(Equation * equation, global const double * meanSquaredGradient);

// Through the face between a pixel and the next along an axis. For the last axis, it reads only their two slices.
INLINE double
Flux(const Window * window, int3 position, int axis, const Equation * equation);

// How fast a pixel changes, given the sum of the fluxes out of it.
INLINE double
Rate(const Window * window, int3 position, double divergence, const Equation * equation);
