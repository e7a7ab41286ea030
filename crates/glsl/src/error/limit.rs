//! Which of the [`limits`](crate::limits) a shader exceeds.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LimitError {
    SourceBytes,
    TokenLength,
    TokenCount,
    IncludeDepth,
    ConditionDepth,
    MacroCallDepth,
    MacroExpansion,
    MacroParameterCount,
    NestingDepth,
    ExpressionDepth,
    StructDepth,
    FieldCount,
    /// Also a struct that is defined in a parameter list.
    ParameterCount,
    FunctionCount,
    InlinedDepth,
    InlinedSize,
    ConstantScalars,
    ValueScalars,
    StorageScalars,
    RegisterCount,
    InstructionCount,
    SampleCount,
    WatchedScalars,
    CpuLoopBudget {
        max_steps: u64,
    },
    GpuLoopBudget,
}
