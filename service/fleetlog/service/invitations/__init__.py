"""Games that wait for their players' forces."""
