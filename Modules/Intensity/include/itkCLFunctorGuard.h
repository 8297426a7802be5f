#ifndef itkCLFunctorGuard_h
#define itkCLFunctorGuard_h

#include "itkcl/DeviceStage.h"

#include <memory>

namespace itkcl
{
/** It does not wrap ITK's functor, so that ITK's loop is compiled for it once for each type, not for each filter. */
template <typename TResult>
struct PlaceholderFunctor
{
  template <typename... TPixels>
  TResult
  operator()(const TPixels &...) const
  {
    throw std::logic_error("CLFunctorGuard calls ITK's functor in place of this one");
  }

  std::shared_ptr<char> life{ std::make_shared<char>() };
};
} // namespace itkcl

namespace itk
{
/** \class CLFunctorGuard
 * \brief Leaves a generator filter, such as AddImageFilter, to ITK's code once SetFunctor() has replaced its operation.
 *
 * SetFunctor() is not virtual, and the functor cannot be read back. But setting one destroys the one before. So this
 * class sets a placeholder, which stands for ITK's own functor for as long as it lives. TBase is the device filter to
 * guard.
 *
 * \ingroup CLFilters
 */
template <typename TBase>
class ITK_TEMPLATE_EXPORT CLFunctorGuard : public TBase
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLFunctorGuard);

protected:
  CLFunctorGuard()
  {
    const itkcl::PlaceholderFunctor<typename TBase::OutputImagePixelType> placeholder;
    m_Placeholder = placeholder.life;
    this->SetFunctor(placeholder);
  }
  ~CLFunctorGuard() override = default;

  itkcl::DeviceStage::Images
  Prepare() final
  {
    if (m_Placeholder.expired())
    {
      throw itkcl::Unsupported("SetFunctor() has replaced the operation");
    }
    return TBase::Prepare();
  }

  void
  DynamicThreadedGenerateData(const typename TBase::OutputImageRegionType & region) final
  {
    if (m_Placeholder.expired())
    {
      TBase::DynamicThreadedGenerateData(region);
    }
    else
    {
      this->DynamicThreadedGenerateDataWithFunctor(typename TBase::FunctorType(), region);
    }
  }

private:
  std::weak_ptr<char> m_Placeholder;
};
} // namespace itk

#endif
