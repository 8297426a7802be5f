#ifndef itkCLMacro_h
#define itkCLMacro_h

#include "itkObjectFactory.h"

/** The standard public members of a device filter called `name`: Self, Pointer, ConstPointer, New() and
 * GetNameOfClass(). It follows the filter's Superclass alias. */
#define itkCLFilterMacro(name)                        \
  ITK_DISALLOW_COPY_AND_MOVE(name);                   \
  using Self = name;                                  \
  using Pointer = itk::SmartPointer<Self>;            \
  using ConstPointer = itk::SmartPointer<const Self>; \
  itkNewMacro(Self);                                  \
  itkOverrideGetNameOfClassMacro(name)

#endif
