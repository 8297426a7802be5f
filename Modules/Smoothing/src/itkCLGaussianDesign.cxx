#include "itkcl/GaussianDesign.h"

#include "itkRecursiveGaussianImageFilter.h"

namespace itkcl
{
namespace
{
/** ITK's filter shows its coefficients to subclasses only. They do not depend on the type of the image. */
class Designer : public itk::RecursiveGaussianImageFilter<itk::Image<float, 1>>
{
public:
  using Pointer = itk::SmartPointer<Designer>;

  static Pointer
  Create()
  {
    const Pointer designer = new Designer;
    designer->UnRegister();
    return designer;
  }

  RecursiveCoefficients
  Design(itk::GaussianOrderEnum order, double spacing)
  {
    this->SetOrder(order);
    this->SetUp(spacing);
    return { { { m_N0, m_N1, m_N2, m_N3 }, { m_D1, m_D2, m_D3, m_D4 }, { m_BN1, m_BN2, m_BN3, m_BN4 } },
             { { m_M1, m_M2, m_M3, m_M4 }, { m_D1, m_D2, m_D3, m_D4 }, { m_BM1, m_BM2, m_BM3, m_BM4 } } };
  }
};
} // namespace

AxisGaussian
DesignGaussian(unsigned int axis, double sigma, double spacing, bool normalizesAcrossScale)
{
  if (sigma <= 0)
  {
    throw Unsupported("sigma must be greater than zero");
  }
  const Designer::Pointer designer = Designer::Create();
  designer->SetSigma(sigma);
  designer->SetNormalizeAcrossScale(normalizesAcrossScale);
  AxisGaussian gaussian{ spacing, {} };
  for (std::size_t order = 0; order < gaussian.passes.size(); ++order)
  {
    gaussian.passes[order] = { axis, designer->Design(static_cast<itk::GaussianOrderEnum>(order), spacing) };
  }
  return gaussian;
}
} // namespace itkcl
