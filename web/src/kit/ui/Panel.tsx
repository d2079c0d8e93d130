import type { ComponentProps, ReactNode } from "react";
import { tint } from "../api/contexts.ts";
import { Icon, Medallion } from "./Icon.tsx";
import "./panel.css";

interface PanelProps extends Omit<ComponentProps<"section">, "title"> {
  title?: ReactNode;
  icon?: string;
  /** Stands at the far end of the title's row. */
  action?: ReactNode;
  /** Of its corners and icon. */
  color?: string;
}

export function Panel(props: PanelProps): ReactNode {
  const { title, icon, action, color, className = "", style, children, ...rest } = props;
  return (
    <section className={`panel ${className}`} style={{ ...tint(color), ...style }} {...rest}>
      {title && (
        <header className="panel-head">
          {icon && <Icon name={icon} />}
          <h2>{title}</h2>
          {action}
        </header>
      )}
      {children}
    </section>
  );
}

interface PageHeaderProps {
  icon: string;
  title: string;
  subtitle?: ReactNode;
  children?: ReactNode;
}

/** The top of a page, with its one `h1`. */
export function PageHeader({ icon, title, subtitle, children }: PageHeaderProps): ReactNode {
  return (
    <header className="page-header">
      <Medallion icon={icon} size={60} />
      <div className="page-header-words">
        <h1 className="gilded">{title}</h1>
        {subtitle && <p className="dim">{subtitle}</p>}
      </div>
      {children}
    </header>
  );
}
