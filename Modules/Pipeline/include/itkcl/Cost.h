#ifndef itkcl_Cost_h
#define itkcl_Cost_h

namespace itkcl
{
/** An adapter's rough account of its filter, with its present parameters. Being within a factor of two is enough. */
struct Cost
{
  /** What ITK's code takes for a pixel, on one core. */
  double itkNanoseconds;

  /** The instructions that our kernels take for a pixel. */
  double deviceOperations;

  /** What those kernels take to compile for a GPU. */
  double compileSeconds = 0.2;

  /** What is left of ITK's time where the input is constant, as much of a mask is. */
  double itkShareWhereFlat = 1;

  /** Whether ITK's code uses one thread, however many it has. */
  bool itkIsSerial = false;
};
} // namespace itkcl

#endif
