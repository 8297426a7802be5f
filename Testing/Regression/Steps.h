#ifndef itkcl_test_Steps_h
#define itkcl_test_Steps_h

#include "TestImages.h"

#include <map>
#include <variant>

namespace itkcl::test
{
using AnyImage = std::variant<Bytes2D::Pointer,
                              Shorts2D::Pointer,
                              Floats2D::Pointer,
                              Bytes3D::Pointer,
                              Shorts3D::Pointer,
                              Floats3D::Pointer>;

/** A filter and its parameters, under ITK's names. */
struct Step
{
  std::string                        filter;
  std::map<std::string, std::string> parameters;
};

/** Throws for a filter or a parameter that it does not know. */
AnyImage
ApplyStep(const AnyImage & input, Step step);
} // namespace itkcl::test

#endif
