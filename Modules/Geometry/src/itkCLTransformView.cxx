#include "itkcl/TransformView.h"

#include "itkAffineTransform.h"
#include "itkBSplineDeformableTransform.h"
#include "itkBSplineExponentialDiffeomorphicTransform.h"
#include "itkBSplineSmoothingOnUpdateDisplacementFieldTransform.h"
#include "itkBSplineTransform.h"
#include "itkCenteredAffineTransform.h"
#include "itkCenteredEuler3DTransform.h"
#include "itkCenteredRigid2DTransform.h"
#include "itkCenteredSimilarity2DTransform.h"
#include "itkComposeScaleSkewVersor3DTransform.h"
#include "itkCompositeTransform.h"
#include "itkConstantVelocityFieldTransform.h"
#include "itkDisplacementFieldTransform.h"
#include "itkEuler2DTransform.h"
#include "itkEuler3DTransform.h"
#include "itkFixedCenterOfRotationAffineTransform.h"
#include "itkGaussianExponentialDiffeomorphicTransform.h"
#include "itkGaussianSmoothingOnUpdateDisplacementFieldTransform.h"
#include "itkGaussianSmoothingOnUpdateTimeVaryingVelocityFieldTransform.h"
#include "itkIdentityTransform.h"
#include "itkQuaternionRigidTransform.h"
#include "itkRigid2DTransform.h"
#include "itkRigid3DTransform.h"
#include "itkScalableAffineTransform.h"
#include "itkScaleLogarithmicTransform.h"
#include "itkScaleSkewVersor3DTransform.h"
#include "itkScaleVersor3DTransform.h"
#include "itkSimilarity2DTransform.h"
#include "itkSimilarity3DTransform.h"
#include "itkTimeVaryingBSplineVelocityFieldTransform.h"
#include "itkTimeVaryingVelocityFieldTransform.h"
#include "itkTranslationTransform.h"
#include "itkVelocityFieldTransform.h"
#include "itkVersorRigid3DTransform.h"
#include "itkVersorTransform.h"
#include "itkcl/FieldInterpolator.h"
#include "itkcl/Views.h"

namespace itkcl
{
namespace
{
/** `object` as a TClass, if its class is exactly that or one of TOthers, which derive from it and move points alike. */
template <typename TClass, typename... TOthers>
const TClass *
Exactly(const itk::Object & object)
{
  const bool matches = ((typeid(object) == typeid(TOthers)) || ... || (typeid(object) == typeid(TClass)));
  return matches ? static_cast<const TClass *>(&object) : nullptr;
}

template <typename T, unsigned int D>
const itk::MatrixOffsetTransformBase<T, D, D> *
AsMatrixAndOffset(const itk::Object & transform)
{
  using Base = itk::MatrixOffsetTransformBase<T, D, D>;
  if (const Base * const base = Exactly<Base,
                                        itk::AffineTransform<T, D>,
                                        itk::CenteredAffineTransform<T, D>,
                                        itk::ScalableAffineTransform<T, D>,
                                        itk::FixedCenterOfRotationAffineTransform<T, D>>(transform))
  {
    return base;
  }
  if constexpr (D == 2)
  {
    return Exactly<Base,
                   itk::Rigid2DTransform<T>,
                   itk::CenteredRigid2DTransform<T>,
                   itk::Euler2DTransform<T>,
                   itk::Similarity2DTransform<T>,
                   itk::CenteredSimilarity2DTransform<T>>(transform);
  }
  else
  {
    return Exactly<Base,
                   itk::Rigid3DTransform<T>,
                   itk::Euler3DTransform<T>,
                   itk::CenteredEuler3DTransform<T>,
                   itk::QuaternionRigidTransform<T>,
                   itk::VersorTransform<T>,
                   itk::VersorRigid3DTransform<T>,
                   itk::Similarity3DTransform<T>,
                   itk::ScaleVersor3DTransform<T>,
                   itk::ScaleSkewVersor3DTransform<T>,
                   itk::ComposeScaleSkewVersor3DTransform<T>>(transform);
  }
}

template <typename T, unsigned int D>
const itk::DisplacementFieldTransform<T, D> *
AsField(const itk::Object & transform)
{
  return Exactly<itk::DisplacementFieldTransform<T, D>,
                 itk::GaussianSmoothingOnUpdateDisplacementFieldTransform<T, D>,
                 itk::BSplineSmoothingOnUpdateDisplacementFieldTransform<T, D>,
                 itk::ConstantVelocityFieldTransform<T, D>,
                 itk::GaussianExponentialDiffeomorphicTransform<T, D>,
                 itk::BSplineExponentialDiffeomorphicTransform<T, D>,
                 itk::VelocityFieldTransform<T, D>,
                 itk::TimeVaryingVelocityFieldTransform<T, D>,
                 itk::GaussianSmoothingOnUpdateTimeVaryingVelocityFieldTransform<T, D>,
                 itk::TimeVaryingBSplineVelocityFieldTransform<T, D>>(transform);
}

template <typename T, unsigned int D>
Deformation
DescribeField(const itk::DisplacementFieldTransform<T, D> & transform)
{
  const auto * const field = transform.GetDisplacementField();
  if (field == nullptr || field->GetBufferPointer() == nullptr)
  {
    throw Unsupported("a displacement field is missing");
  }
  RequireLinearInterpolator(transform.GetInterpolator(), *field);
  return { Deformation::Kind::Field, ComponentViewOf(*field), SpaceOf(*field) };
}

/** ITK has an image of coefficients for each axis. They become one image of vectors. */
template <typename TImages>
Deformation
DescribeSpline(const TImages & images, unsigned int order, bool includesEnd)
{
  using T = typename TImages::ValueType::ObjectType::PixelType;
  constexpr unsigned int dimension = TImages::Length;
  const auto             region = images[0]->GetLargestPossibleRegion();
  for (unsigned int axis = 0; axis < dimension; ++axis)
  {
    if (images[axis]->GetBufferPointer() == nullptr || images[axis]->GetBufferedRegion() != region ||
        region.GetIndex(axis) != 0 || region.GetSize(axis) <= order)
    {
      throw Unsupported("a B-spline transform lacks coefficients, or their indices do not start at zero");
    }
  }
  const auto vectors = std::make_shared<std::vector<T>>(region.GetNumberOfPixels() * dimension);
  for (std::size_t i = 0; i < vectors->size(); ++i)
  {
    (*vectors)[i] = images[i % dimension]->GetBufferPointer()[i / dimension];
  }
  Deformation spline{ Deformation::Kind::Spline,
                      { vectors->data(), ScalarTypeOf<T>(), ToRegion(region), dimension },
                      SpaceOf(*images[0]),
                      order,
                      includesEnd };
  spline.storage = vectors;
  return spline;
}

template <typename T, unsigned int D>
void
Append(Mapping & mapping, const itk::Object & transform)
{
  const auto isIdentity = [](const itk::Object * object) {
    return object == nullptr || Exactly<itk::IdentityTransform<T, D>>(*object) != nullptr;
  };
  const auto appendIfSpline = [&](const auto * spline, bool includesEnd) {
    if (spline != nullptr)
    {
      mapping.Append(DescribeSpline(spline->GetCoefficientImages(), spline->SplineOrder, includesEnd));
    }
    return spline != nullptr;
  };

  if (const auto * const affine = AsMatrixAndOffset<T, D>(transform))
  {
    mapping.Append(Affine{ ToColumns(affine->GetMatrix()), ToTriple(affine->GetOffset()) });
  }
  else if (const auto * const translation = Exactly<itk::TranslationTransform<T, D>>(transform))
  {
    mapping.Append(Affine{ IdentityColumns, ToTriple(translation->GetOffset()) });
  }
  else if (const auto * const scale =
             Exactly<itk::ScaleTransform<T, D>, itk::ScaleLogarithmicTransform<T, D>>(transform))
  {
    // It has a matrix and an offset too, but does not use them.
    const Triple centre = ToTriple(scale->GetCenter());
    const Triple factors = ToTriple(scale->GetScale());
    mapping.Append(Affine{ IdentityColumns, { -centre[0], -centre[1], -centre[2] } });
    mapping.Append(Affine{ { { { factors[0], 0, 0 }, { 0, factors[1], 0 }, { 0, 0, factors[2] } } }, centre });
  }
  else if (const auto * const composite = Exactly<itk::CompositeTransform<T, D>>(transform))
  {
    const auto & queue = composite->GetTransformQueue();
    std::for_each(queue.rbegin(), queue.rend(), [&](const auto & part) { Append<T, D>(mapping, *part); });
  }
  else if (const auto * const field = AsField<T, D>(transform))
  {
    mapping.Append(DescribeField(*field));
  }
  else if (const auto * const deformable = Exactly<itk::BSplineDeformableTransform<T, D, 3>>(transform);
           deformable != nullptr && isIdentity(deformable->GetBulkTransform()))
  {
    appendIfSpline(deformable, false);
  }
  else if (!isIdentity(&transform) && !appendIfSpline(Exactly<itk::BSplineTransform<T, D, 3>>(transform), true) &&
           !appendIfSpline(Exactly<itk::BSplineTransform<T, D, 2>>(transform), true) &&
           !appendIfSpline(Exactly<itk::BSplineTransform<T, D, 1>>(transform), true))
  {
    throw Unsupported(std::string("the transform, a ") + transform.GetNameOfClass() + ", is of an unknown class");
  }
}
} // namespace

void
AppendTransform(Mapping & mapping, const itk::Object & transform)
{
  if (mapping.precision == ScalarType::Float32)
  {
    (mapping.dimension == 2 ? Append<float, 2> : Append<float, 3>)(mapping, transform);
  }
  else
  {
    (mapping.dimension == 2 ? Append<double, 2> : Append<double, 3>)(mapping, transform);
  }
}
} // namespace itkcl
