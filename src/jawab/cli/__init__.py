"""The `jawab` command and the `rasa` launcher."""

import warnings

# Python emits it while compiling Sanic 25.12, if the installer wrote no bytecode.
warnings.filterwarnings("ignore", "'return' in a 'finally' block", SyntaxWarning)
