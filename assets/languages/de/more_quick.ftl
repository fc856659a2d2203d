## Quick Draw

