using System;

namespace Guildhall
{
    /// <summary>Unity's linker keeps whatever has an attribute of this name, which reflection needs.</summary>
    [AttributeUsage(AttributeTargets.All, Inherited = false)]
    sealed class PreserveAttribute : Attribute
    {
    }
}
