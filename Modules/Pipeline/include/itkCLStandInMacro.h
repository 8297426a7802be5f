#ifndef itkCLStandInMacro_h
#define itkCLStandInMacro_h

#include "itkMacro.h"

/** The standard public members of a class called `name`, which has the interface of ITK's class `itkName` without
 * deriving from it, and answers to its name. */
#define itkCLStandInMacro(name, itkName)              \
  ITK_DISALLOW_COPY_AND_MOVE(name);                   \
  using Self = name;                                  \
  using Pointer = itk::SmartPointer<Self>;            \
  using ConstPointer = itk::SmartPointer<const Self>; \
  const char * GetNameOfClass() const override        \
  {                                                   \
    return #itkName;                                  \
  }                                                   \
  itkFactorylessNewMacro(Self)

#endif
