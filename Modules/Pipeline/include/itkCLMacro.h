#ifndef itkCLMacro_h
#define itkCLMacro_h

#include "itkObjectFactory.h"

/** The standard public members of a device filter called `name`: Self, Pointer, ConstPointer, New(), CreateAnother()
 * and GetNameOfClass(). In the last two, a substitute passes for ITK's class. It follows the Superclass alias. */
#define itkCLFilterMacro(name)                                                                          \
  ITK_DISALLOW_COPY_AND_MOVE(name);                                                                     \
  using Self = name;                                                                                    \
  using Pointer = itk::SmartPointer<Self>;                                                              \
  using ConstPointer = itk::SmartPointer<const Self>;                                                   \
  itk::LightObject::Pointer CreateAnother() const override                                              \
  {                                                                                                     \
    return this->IsSubstitute() ? Superclass::CreateAnother() : itk::LightObject::Pointer(Self::New()); \
  }                                                                                                     \
  const char * GetNameOfClass() const override                                                          \
  {                                                                                                     \
    return this->IsSubstitute() ? Superclass::GetNameOfClass() : #name;                                 \
  }                                                                                                     \
  itkSimpleNewMacro(Self)

#endif
