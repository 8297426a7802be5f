#ifndef itkcl_BiasField_h
#define itkcl_BiasField_h

#include "itkcl/LatticeFit.h"

#include <optional>

namespace itkcl
{
/** The state of N4 on a device: the logarithm of a bias field, as a lattice and as an image, and the steps that improve
 * it. It holds four float images. */
class BiasField
{
public:
  /** The images have one region. Pixels count where the mask, if any, has `label` or without one is not zero, and
   * where the confidence, if any, is positive. */
  struct Inputs
  {
    DeviceImage           image;
    DeviceImage           mask;
    std::optional<Scalar> label;
    DeviceImage           confidence;
  };

  /** The field is zero until the first improvement, whatever `lattice` holds. */
  BiasField(Queue & queue, Inputs inputs, DeviceImage lattice);

  /** Says where the pixels lie in the present lattice. Precedes Improve(), and again after Refine(). */
  void
  StartLevel(const SplineAxes & forFitting, const SplineAxes & forEvaluation);

  /** Of the logarithm of the corrected image. */
  LogHistogram
  ComputeHistogram(unsigned int binCount, LowestBin lowest) const;

  /** Takes the corrected image towards the values that its bins have in `sharpened`. Returns the ratio of the old field
   * to the new, as an image that is NaN where pixels do not count. */
  const DeviceImage &
  Improve(const LogBins & bins, const std::vector<float> & sharpened);

  /** Replaces the lattice with these samples of it. */
  void
  Refine(const SplineAxes & subdivisions);

  /** The control points of the field's logarithm. */
  const DeviceImage &
  GetLattice() const
  {
    return m_Lattice;
  }

  /** Divides all of the image by the field. */
  void
  Correct(const DeviceImage & output) const;

private:
  Queue &                         m_Queue;
  Inputs                          m_Inputs;
  DeviceImage                     m_Lattice;
  DeviceImage                     m_Logarithms; ///< NaN where pixels do not count, as in the next two.
  DeviceImage                     m_Corrected;
  DeviceImage                     m_Ratios;
  DeviceImage                     m_Field;
  std::optional<LatticeFit>       m_Fit;
  std::optional<LatticeExpansion> m_Expansion;
};
} // namespace itkcl

#endif
