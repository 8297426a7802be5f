#include "itkcl/BiasField.h"

#include "itkcl/Transform.h"
#include "itkcl/kernels/BiasField.h"
#include "itkcl/kernels/MaskedLogarithm.h"
#include "itkcl/kernels/RemoveBias.h"
#include "itkcl/kernels/WhereConfident.h"

namespace itkcl
{
BiasField::BiasField(Queue & queue, Inputs inputs, DeviceImage lattice)
  : m_Queue(queue)
  , m_Inputs(std::move(inputs))
  , m_Lattice(std::move(lattice))
{
  const auto & [image, mask, label, confidence] = m_Inputs;
  for (DeviceImage * const floats : { &m_Logarithms, &m_Corrected, &m_Ratios, &m_Field })
  {
    *floats = AllocateImage(queue, ScalarType::Float32, image.region);
  }
  queue.Zero(m_Field.buffer);

  const std::uint64_t zero = 0;
  const bool          hasLabel = mask.buffer && label;
  const Parameters    parameters{ Scalar(cl_int{ hasLabel }), hasLabel ? *label : Scalar(mask.type, &zero) };
  const Program       logarithm = Program().RequireDouble().Add(kernels::MaskedLogarithm());
  Transform(queue, logarithm, { image, mask }, m_Logarithms, image.region, parameters);
  if (confidence.buffer)
  {
    Transform(queue, kernels::WhereConfident(), { m_Logarithms, confidence }, m_Corrected, image.region);
    std::swap(m_Logarithms, m_Corrected);
  }
  queue.Copy(m_Logarithms, m_Corrected, image.region);
}

void
BiasField::StartLevel(const SplineAxes & forFitting, const SplineAxes & forEvaluation)
{
  m_Fit.emplace(m_Queue, forFitting, m_Logarithms, m_Inputs.confidence);
  m_Expansion.emplace(m_Queue, forEvaluation);
}

LogHistogram
BiasField::ComputeHistogram(unsigned int binCount, LowestBin lowest) const
{
  return ComputeLogHistogram(m_Queue, m_Corrected, binCount, lowest);
}

const DeviceImage &
BiasField::Improve(const LogBins & bins, const std::vector<float> & sharpened)
{
  if (!m_Fit || !m_Expansion)
  {
    throw Error("a bias field cannot improve before a level starts");
  }
  m_Fit->AddResidual(m_Corrected, bins, sharpened, m_Lattice);
  m_Expansion->RunWith(
    m_Lattice, kernels::BiasField(), "ReplaceBiasField", m_Logarithms, m_Field, m_Corrected, m_Ratios);
  return m_Ratios;
}

void
BiasField::Refine(const SplineAxes & subdivisions)
{
  m_Lattice = LatticeExpansion(m_Queue, subdivisions).Run(m_Lattice);
  m_Fit.reset();
  m_Expansion.reset();
}

void
BiasField::Correct(const DeviceImage & output) const
{
  Transform(m_Queue, kernels::RemoveBias(), { m_Inputs.image, m_Field }, output, output.region);
}
} // namespace itkcl
