#ifndef itkcl_test_HasOutputImage_h
#define itkcl_test_HasOutputImage_h

#include <type_traits>

namespace itkcl::test
{
/** False for a sink, such as StatisticsImageFilter. */
template <typename TFilter, typename = void>
constexpr bool HasOutputImage = false;
template <typename TFilter>
constexpr bool HasOutputImage<TFilter, std::void_t<typename TFilter::OutputImageType>> = true;
} // namespace itkcl::test

#endif
