#ifndef itkcl_test_StepsForTypes_h
#define itkcl_test_StepsForTypes_h

#include "Steps.h"

namespace itkcl::test
{
/** As RegisterStep(), but compiled only for the image types that the cases use. */
template <typename... TImages, typename TApply>
bool
RegisterStepFor(const std::string & filter, const TApply & apply)
{
  return RegisterStep(filter, [apply](const auto * input, Step & step) -> AnyImage {
    if constexpr ((std::is_same_v<Pointee<decltype(input)>, TImages> || ...))
    {
      return apply(input, step);
    }
    throw std::invalid_argument(step.filter + " has no step for this type of image");
  });
}

/** For a filter from an image to its like. `configure(filter, step)` takes the parameters. */
template <template <typename, typename> typename TFilter, typename... TImages, typename TConfigure>
bool
RegisterFilterFor(const std::string & name, const TConfigure & configure)
{
  return RegisterStepFor<TImages...>(name, [configure](const auto * input, Step & step) {
    using Image = Pointee<decltype(input)>;
    const auto filter = NewDeviceFilter<TFilter<Image, Image>>();
    configure(filter, step);
    return step.Run(filter, input);
  });
}
} // namespace itkcl::test

#endif
