#ifndef itkcl_test_Steps_h
#define itkcl_test_Steps_h

#include "TestCatalog.h"
#include "TestImages.h"

#include <map>
#include <variant>

/** Passes the step's parameter of this name, if it has one, to the filter's setter of this name. */
#define TAKE(name) step.Take(#name, [&](double value) { filter->Set##name(value); })

namespace itkcl::test
{
using Words2D = itk::Image<unsigned short, 2>;
using AnyImage = std::variant<Bytes2D::Pointer,
                              Shorts2D::Pointer,
                              Words2D::Pointer,
                              Floats2D::Pointer,
                              Doubles2D::Pointer,
                              Bytes3D::Pointer,
                              Shorts3D::Pointer,
                              Floats3D::Pointer>;

/** A filter and its parameters, under ITK's names. */
struct Step
{
  std::string                        filter;
  std::map<std::string, std::string> parameters;

  /** Removes the parameter, if it is there, and hands it to `set`. */
  void
  Take(const std::string & name, const std::function<void(double)> & set);

  /** Throws if a parameter was not taken. */
  template <typename TFilter>
  AnyImage
  Run(const itk::SmartPointer<TFilter> & itkFilter, const typename TFilter::InputImageType * input) const
  {
    if (!parameters.empty())
    {
      throw std::invalid_argument(filter + " has no parameter " + parameters.begin()->first);
    }
    itkFilter->SetInput(input);
    itkFilter->Update();
    return itk::SmartPointer(itkFilter->GetOutput());
  }
};

/** What runs each filter that a step can name. The files *Steps.cxx fill it. */
std::map<std::string, std::function<AnyImage(const AnyImage &, Step &)>> &
GetSteps();

/** `apply(const TImage *, Step &)` takes each type of AnyImage. Returns true, so that it can initialize a constant. */
template <typename TApply>
bool
RegisterStep(const std::string & filter, const TApply & apply)
{
  GetSteps()[filter] = [apply](const AnyImage & input, Step & step) {
    return std::visit([&](const auto & image) -> AnyImage { return apply(image.get(), step); }, input);
  };
  return true;
}

template <typename TPointer>
using Pointee = std::remove_const_t<std::remove_pointer_t<TPointer>>;
} // namespace itkcl::test

#endif
