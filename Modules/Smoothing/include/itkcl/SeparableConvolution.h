#ifndef itkcl_SeparableConvolution_h
#define itkcl_SeparableConvolution_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** What lies beyond the input. */
enum class Boundary : std::uint8_t
{
  RepeatEdge,
  Constant,
  Periodic
};

/** A symmetric convolution along one axis. */
struct ConvolutionPass
{
  unsigned int        axis{};
  std::vector<double> weights; ///< From the centre outwards.
  Boundary            boundary{};
  Scalar              outside; ///< For Boundary::Constant, in the type of this pass's input.
};

/** How far from a pixel the passes read. */
Extent
ReachOf(const std::vector<ConvolutionPass> & passes);

/** Computes `region` of `output` by one or more passes in order, each along another axis. A pass adds in double, in
 * ITK's order, and casts to the output's type. */
void
SeparableConvolution(Queue &                              queue,
                     const DeviceImage &                  input,
                     const DeviceImage &                  output,
                     const Region &                       region,
                     const std::vector<ConvolutionPass> & passes);
} // namespace itkcl

#endif
